import { plural, sentenceCase } from '~/platform/text'
import { ActionLink } from '~/ui/elements/links'
import { PostButton } from '~/ui/form/post-button'
import { AdminPage } from '../components/admin-page'
import { Panel } from '../components/panel'
import type { ChangeAll } from './change-all.server'

const effects = {
  release:
    'Nobody has confirmed these addresses. If the requests were junk, this mails strangers, whose complaints can get your Postmark account stopped.',
  retry: 'They are sent as they were written. Mend the cause first, or they will fail again.',
  dismiss:
    'They will never be sent, and this cannot be undone. Each lead stays, and its confirmation can be sent again from its page.',
}

export function ChangeAllPage(selection: ChangeAll) {
  const { change, status, count, listed, whyNot, path, listPath } = selection
  const verb = sentenceCase(change)
  return (
    <AdminPage section="Outbox" title={`${verb} all ${status}`}>
      <Panel title={count > 0 ? `${verb} ${plural(count, 'message')}?` : `Nothing to ${change}`}>
        <div className="grid max-w-3xl grid-cols-1 gap-3">
          {count > 0 && <p>{effects[change]}</p>}
          {listed > count && (
            <p>
              {plural(listed - count, 'message')} will be left out: {whyNot}.
            </p>
          )}
          <p className="text-muted">Mail that came after you opened the list is not included.</p>
          <div className="flex flex-wrap items-center gap-x-6 gap-y-2">
            {count > 0 && (
              <PostButton action={path} name="listed" value={String(listed)}>
                {verb} {plural(count, 'Message')}
              </PostButton>
            )}
            <ActionLink href={listPath} className="text-small">
              Back to the list
            </ActionLink>
          </div>
        </div>
      </Panel>
    </AdminPage>
  )
}
