import type { ReactNode } from 'react'
import { defineForm } from '~/platform/forms/definition'
import { field, isTicked, refuse } from '~/platform/forms/fields'
import { PrimaryLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { CheckboxField } from '~/ui/form/inputs'
import { PostForm } from '~/ui/form/post-form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { DeadEndPage, FormPage } from '~/ui/layout/form-page'
import { OPT_IN_WORDING } from '../audit-request/audit-form'

/** It needs a tick, so that a mail scanner which presses buttons cannot give consent. */
export const undoOptOutForm = defineForm({
  id: 'undo-opt-out',
  fields: {
    opted_in: field(
      (typed) => isTicked(typed) || refuse('Please tick the box to get our advice again'),
    ),
  },
})

type Props = { link: { email: string; isOptedIn: boolean } | null }

const frame = { trail: ['Advice by email'] as [string], width: 'narrow' } as const

const REST = 'You will still hear from us about anything that you have requested.'

function OptedOut({ email }: { email: ReactNode }) {
  const form = useSiteForm(undoOptOutForm)
  return (
    <FormPage
      {...frame}
      form={form}
      title="You have opted out"
      lede={<>We will send no more advice to {email}.</>}
      isStep={!form.problem}
    >
      <p className="text-muted">{REST}</p>
      <section className="card">
        <h2 className="text-subheading">Not what you wanted?</h2>
        <p className="mt-2 mb-5 text-muted">
          Some mail filters press the buttons behind a link. If one did, or you have changed your
          mind, you can undo it.
        </p>
        <Form form={form}>
          <input type="hidden" name="change" value="undo" />
          <CheckboxField field={form.fields.opted_in} label={OPT_IN_WORDING} />
          <SubmitButton className="btn btn-secondary">Undo the Opt-Out</SubmitButton>
        </Form>
      </section>
    </FormPage>
  )
}

export function OptOutPage({ link }: Props) {
  if (!link) {
    return (
      <DeadEndPage
        trail={frame.trail}
        title="We do not recognize this link"
        lede="Part of it may be missing, or we may have erased your data already. Tell us your address and we will stop the advice for you."
      >
        <PrimaryLink href="/contact">Contact Us</PrimaryLink>
      </DeadEndPage>
    )
  }
  const email = <strong className="wrap-anywhere text-ink">{link.email}</strong>
  if (!link.isOptedIn) return <OptedOut email={email} />
  return (
    <FormPage
      {...frame}
      title="Stop advice by email?"
      lede={<>We will no longer send security and accessibility advice to {email}.</>}
    >
      <p className="text-muted">{REST}</p>
      <PostForm>
        <SubmitButton>Stop the Advice</SubmitButton>
      </PostForm>
    </FormPage>
  )
}
