import type { ReactNode } from 'react'
import { PrimaryLink, SecondaryLink } from '~/ui/elements/links'
import { SubmitButton } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { DeadEndPage } from '~/ui/layout/form-page'
import { Email, CardForm } from '../card-form'
import { buttonForm, choosePasswordForm } from '../forms'
import { AccountHint, PasswordField } from '../passwords/password-field'
import { mailRequestPaths, signInLink, signInPath, withReturn, type MailType } from '../paths'
import { EXPIRED_LINK_TITLE, wording } from './wording'

type DeadEnd = { mailType: MailType; returnTo: string }

type AskAgainProps = DeadEnd & { crumb: string; title: string; lede: string }

function AskAgainPage({ mailType, returnTo, crumb, ...page }: AskAgainProps) {
  return (
    <DeadEndPage {...page} trail={[signInLink(returnTo), crumb]}>
      <PrimaryLink href={withReturn(mailRequestPaths[mailType], returnTo)}>
        Get a New Link
      </PrimaryLink>
      <SecondaryLink href={signInPath(returnTo)}>Go to Sign In</SecondaryLink>
    </DeadEndPage>
  )
}

export function ExpiredAccountLinkPage(link: DeadEnd) {
  const lede = `It has been used, is incomplete, or is older than ${wording[link.mailType].lasts}.`
  return <AskAgainPage {...link} crumb="Link expired" title={EXPIRED_LINK_TITLE} lede={lede} />
}

export const OtherBrowserPage = ({ returnTo }: { returnTo: string }) => (
  <AskAgainPage
    mailType="link"
    returnTo={returnTo}
    crumb="Another browser"
    title="Open this link where you asked for it"
    lede="A sign-in link works only in the browser that asked for it, so that a mail scanner cannot use it. This one is still unused. Paste its address into that browser, or ask for a link in this one."
  />
)

type Props = { email: string; returnTo: string; title: string; button: string }

export function ButtonLinkPage({ email, returnTo, title, button }: Props) {
  const form = useSiteForm(buttonForm)
  return (
    <CardForm form={form} parent={signInLink(returnTo)} title={title}>
      <p className="text-muted">
        You will be signed in as <Email>{email}</Email>.
      </p>
      <SubmitButton>{button}</SubmitButton>
    </CardForm>
  )
}

export function PasswordLinkPage({
  email,
  returnTo,
  button,
  ...page
}: Props & { lede: ReactNode }) {
  const form = useSiteForm(choosePasswordForm)
  return (
    <CardForm form={form} parent={signInLink(returnTo)} {...page}>
      <p className="text-muted">
        For <Email>{email}</Email>
      </p>
      <AccountHint email={email} />
      <PasswordField field={form.fields.password} label="Password" isNew />
      <SubmitButton>{button}</SubmitButton>
    </CardForm>
  )
}
