import { plural, sentenceCase } from '~/platform/text'
import { ActionLink, SecondaryLink, TextLink } from '~/ui/elements/links'
import { PostButton } from '~/ui/form/post-button'
import { PostForm } from '~/ui/form/post-form'
import { AdminPage } from '../components/admin-page'
import { Chips, Pager } from '../components/list-controls'
import { Empty, Panel } from '../components/panel'
import { changeAllPath, leadPath, outboxPath, type MailChange } from '../paths'
import type { Outbox } from './load-outbox.server'
import { MailList } from './mail-list'
import type { LoggedMail } from './mail-log.server'

const wording = {
  waiting: { title: 'Tried again until it goes', empty: 'No mail is waiting.' },
  failed: { title: 'Refused or bounced', empty: 'No mail has failed.' },
  held: { title: 'Not sent until you release it', empty: 'No mail is held.' },
}

function WholeList({ view, mail, through, heldByBudget }: Outbox) {
  const { status, reason } = view
  if (status === 'held' ? heldByBudget === 0 : mail.length === 0) return null
  const askFirst = (change: MailChange) => (
    <SecondaryLink href={changeAllPath(change, status, through)} className="btn-small">
      {sentenceCase(change)} All...
    </SecondaryLink>
  )
  return (
    <div className="flex flex-wrap items-center gap-2">
      {status === 'held' && (
        <p className="mr-auto">
          {plural(heldByBudget, 'message is', 'messages are')} held by a budget.{' '}
          <TextLink href={outboxPath(reason ? { status } : { status, reason: 'budget' })}>
            {reason ? 'List spam too' : 'Leave out spam'}
          </TextLink>
        </p>
      )}
      {status === 'held' && askFirst('release')}
      {status === 'failed' && askFirst('retry')}
      {status === 'waiting' && mail.length > 1 && (
        <PostButton action={outboxPath(view)} name="all" value="waiting">
          Try All Now
        </PostButton>
      )}
      {askFirst('dismiss')}
    </div>
  )
}

const TICKED_FORM = 'ticked-mail'

function MailActions({ mail, action }: { mail: LoggedMail; action: string }) {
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

function TickedMailForm({ action }: { action: string }) {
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

/** The webhook's URL is a secret, so the page never has it. */
function Destinations({ view, destinations }: Outbox) {
  if (destinations.length === 0) return null
  const nameOf = (to: string) => (to === 'webhook' ? 'The webhook' : to)
  return (
    <Panel title="Where notifications go">
      <ul className="rows wrap-anywhere">
        {destinations.map((to) => (
          <li key={to} className="flex flex-wrap items-center justify-between gap-x-6 gap-y-2">
            <span className="min-w-0 grow basis-72">{nameOf(to)}</span>
            <PostButton action={outboxPath(view)} name="test" value={to}>
              Send a Test<span className="sr-only">: {nameOf(to)}</span>
            </PostButton>
          </li>
        ))}
      </ul>
    </Panel>
  )
}

export function OutboxPage(outbox: Outbox) {
  const { view, mail, lists, newest, older } = outbox
  const action = outboxPath(view)
  const { title, empty } = wording[view.status]
  return (
    <AdminPage
      section="Outbox"
      lede="Mail that has not arrived, and why. What was sent is in each lead’s mail log."
    >
      <Chips
        label="Mail status"
        chips={lists.map(({ status, count }) => ({
          label: sentenceCase(status),
          href: outboxPath({ status }),
          isCurrent: status === view.status,
          count,
        }))}
      />
      <WholeList {...outbox} />
      {mail.length === 0 ? (
        <Empty>{view.reason ? 'No mail is held by a budget.' : empty}</Empty>
      ) : (
        <Panel title={title}>
          <MailList mail={mail} actions={(one) => <MailActions mail={one} action={action} />} />
          {mail.some((one) => one.status === 'held' && one.canDismiss) && (
            <TickedMailForm action={action} />
          )}
        </Panel>
      )}
      <Pager
        back={{ label: 'Newest mail', href: newest }}
        on={{ label: 'Older mail', href: older }}
      />
      <Destinations {...outbox} />
    </AdminPage>
  )
}
