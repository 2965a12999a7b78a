import { ActionLink } from '~/ui/elements/links'
import { PostButton } from '~/ui/form/post-button'
import { PostForm } from '~/ui/form/post-form'
import { leadPath } from '../paths'
import type { LoggedMail } from './mail-log.server'

const TICKED_FORM = 'ticked-mail'

type Props = { mail: LoggedMail; action: string }

export function MailActions({ mail, action }: Props) {
  const which = (
    <span className="sr-only">
      : {mail.subject}, to {mail.to}
    </span>
  )
  const button = (name: string, label: string) => (
    <PostButton action={action} name={name} value={mail.id}>
      {label}
      {which}
    </PostButton>
  )
  return (
    <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
      {mail.status === 'held' && mail.canDismiss && (
        <label className="choice gap-2 text-small">
          {/* Each button in a row is a form, and forms cannot be nested. */}
          <input type="checkbox" form={TICKED_FORM} name="mail[]" value={mail.id} />
          <span>Tick{which}</span>
        </label>
      )}
      {mail.canRelease && button('release', 'Release')}
      {mail.canRetry && button('id', 'Retry')}
      {mail.canSendAgain && button('again', 'Send Again')}
      {mail.canDismiss && button('dismiss', 'Dismiss')}
      {mail.leadId && (
        <ActionLink href={leadPath(mail.leadId)} className="text-small">
          Open lead{which}
        </ActionLink>
      )}
    </div>
  )
}

export function TickedMailForm({ action }: Pick<Props, 'action'>) {
  return (
    <PostForm
      id={TICKED_FORM}
      action={action}
      className="mt-3 flex flex-wrap gap-2 border-t border-line pt-4"
    >
      <button type="submit" name="ticked" value="release" className="btn btn-secondary btn-small">
        Release Ticked
      </button>
      <button type="submit" name="ticked" value="dismiss" className="btn btn-secondary btn-small">
        Dismiss Ticked
      </button>
    </PostForm>
  )
}
