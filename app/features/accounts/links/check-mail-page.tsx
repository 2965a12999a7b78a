import { Clock, MailCheck } from 'lucide-react'
import { ActionLink } from '~/ui/elements/links'
import { FormPage } from '~/ui/layout/form-page'
import { Email } from '../card-form'
import { useReturnTo } from '../carried-values'
import { mailRequestPaths, signInLink, withReturn, type MailType } from '../paths'
import { outcomeWording, type Held } from './wording'

type Props = { mailType: MailType; held: Held; email: string | null }

export function CheckMailPage({ mailType, held, email }: Props) {
  const returnTo = useReturnTo()
  const { title, text, advice, isSent } = outcomeWording(mailType, held)
  const whereToOpen =
    mailType === 'link'
      ? ' Open it in this browser: it works in no other.'
      : returnTo && ' Open it in this browser to carry on where you left off.'
  return (
    <FormPage trail={[signInLink(returnTo), title]} title={title} width="narrow" isStep>
      <div className="card lifted grid gap-4">
        <p className="flex items-center gap-4 text-lede">
          <span className="icon-tile">{isSent ? <MailCheck /> : <Clock />}</span>
          <Email>{email ?? (isSent ? 'Look in your inbox' : 'Your request is saved')}</Email>
        </p>
        <p className="text-muted">
          {text}
          {isSent && whereToOpen}
        </p>
      </div>
      <div>
        <p className="text-muted">{advice}</p>
        <ActionLink href={withReturn(mailRequestPaths[mailType], returnTo)}>
          {isSent ? 'Send the email again' : 'Ask again'}
        </ActionLink>
      </div>
    </FormPage>
  )
}
