import { plural, sentenceCase } from '~/platform/text'
import { SecondaryLink, TextLink } from '~/ui/elements/links'
import { PostButton } from '~/ui/form/post-button'
import { AdminPage } from '../components/admin-page'
import { Chips, Pager } from '../components/list-controls'
import { Empty, Panel } from '../components/panel'
import { changeAllPath, outboxPath, type MailChange } from '../paths'
import { Destinations } from './destination-list'
import type { Outbox } from './load-outbox.server'
import { MailActions, TickedMailForm } from './mail-actions'
import { MailList } from './mail-list'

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
      <Destinations {...outbox.destinations} action={action} />
    </AdminPage>
  )
}
