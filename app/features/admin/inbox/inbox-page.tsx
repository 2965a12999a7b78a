import { Plus } from 'lucide-react'
import { withQuery } from '~/platform/http/urls'
import { AdminPage } from '../components/admin-page'
import { Chips } from '../components/chips'
import { ExportLink } from '../components/export-link'
import { Pager } from '../components/pager'
import { Empty, Warning } from '../components/panel'
import { viewLabels, type View } from '../labels'
import { PHONE_LEAD_PATH } from '../paths'
import { FilterForm } from './filter-form'
import type { Filter } from './filter.server'
import { LeadList } from './lead-list'
import type { Inbox } from './load-inbox.server'
import { WaitingCustomers } from './waiting-customers'

const views = [undefined, 'new', 'overdue', 'due', 'contacted', 'won', 'lost', 'spam'] as const

type Props = Omit<Inbox, 'filter'> & { filter: Partial<Filter> }

function whyEmpty({ q, status, source, from, to }: Props['filter']) {
  if (from && to && from > to) return 'The From date is after the To date, so nothing can match.'
  if (q) return 'No lead here matches. Each word you type must begin a word of the lead.'
  if (source ?? from ?? to) return 'No lead matches these filters.'
  if (status === 'new' || status === 'overdue') return `Nothing is ${status}. You are up to date.`
  if (status === 'due') return 'No next step is due. Set a date on a lead’s page.'
  return status ? 'Nothing is here.' : 'No leads yet. Each form on the site delivers here.'
}

export function InboxPage(props: Props) {
  const { filter, leads, newer, older, spamMatches, counts, waiting, isMailLate } = props
  const { status, ...narrowing } = filter
  const isNarrowed = Object.values(narrowing).some(Boolean)
  // The counts are of the whole inbox, and would mislead beside a part of it.
  const shown: Partial<Record<View, number>> = isNarrowed ? {} : counts
  const actions = (
    <p className="flex flex-wrap gap-2">
      <a href={PHONE_LEAD_PATH} className="btn btn-secondary btn-small">
        <Plus />
        Add a Call
      </a>
      <ExportLink href={withQuery('/admin/leads.csv', filter)} />
    </p>
  )
  return (
    <AdminPage section="Inbox" action={actions}>
      {isMailLate && (
        <Warning>
          Some mail has waited for over 15 minutes.{' '}
          <a href="/admin/outbox" className="link">
            See why in the outbox
          </a>
          .
        </Warning>
      )}
      {waiting && <WaitingCustomers {...waiting} />}
      <div>
        <FilterForm filter={filter} />
        <div className="flex flex-wrap items-center justify-between gap-x-4">
          <Chips
            label="Status"
            chips={views.map((view) => ({
              label: view ? viewLabels[view] : 'All',
              href: withQuery('/admin', { ...filter, status: view }),
              isCurrent: view === status,
              count: view && shown[view],
            }))}
          />
          {isNarrowed && (
            <a href={withQuery('/admin', { status })} className="link-action text-small">
              Clear search and filters
            </a>
          )}
        </div>
      </div>
      {status === 'spam' && (
        <p className="text-small text-muted">
          These filled in a field that people cannot see, so their mail is held. Open one to release
          it, or mark it Lost to take it out of the count.
        </p>
      )}
      {spamMatches && (
        <p className="text-small text-muted">
          This search has a match under Spam.{' '}
          <a href={spamMatches} className="link">
            Show the matches in Spam
          </a>
          .
        </p>
      )}
      {leads.length > 0 ? <LeadList leads={leads} /> : <Empty>{whyEmpty(filter)}</Empty>}
      <Pager
        back={{ label: 'Newer leads', href: newer }}
        on={{ label: 'Older leads', href: older }}
      />
    </AdminPage>
  )
}
