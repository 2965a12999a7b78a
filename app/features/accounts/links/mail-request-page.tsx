import { useLoaderData } from '@remix-run/react'
import { SubmitButton } from '~/ui/form/form'
import { EmailField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { CardForm } from '../card-form'
import { useCarriedEmail, useReturnTo } from '../carried-values'
import { mailRequestForm } from '../forms'
import { signInLink, type MailType } from '../paths'
import { wording } from './wording'

export function MailRequestPage({ mailType }: { mailType: MailType }) {
  const form = useSiteForm(mailRequestForm, useLoaderData<{ email: string | null }>())
  useCarriedEmail(form.fields.email.id)
  const { title, lede, button, lasts } = wording[mailType]
  return (
    <CardForm form={form} parent={signInLink(useReturnTo())} title={title} lede={lede}>
      <EmailField field={form.fields.email} label="Email" hint={`The link lasts ${lasts}.`} />
      <SubmitButton busyText="Sending...">{button}</SubmitButton>
    </CardForm>
  )
}
