import { ArrowRight, Plus } from 'lucide-react'
import { withQuery } from '~/platform/http/urls'
import { plural } from '~/platform/text'
import { ActionLink, SecondaryLink, TextLink } from '~/ui/elements/links'
import { AdminPage } from '../components/admin-page'
import { ClockMark } from '../components/lead-marks'
import { Chips, ExportLink, Pager, SearchBox } from '../components/list-controls'
import { Empty, Warning } from '../components/panel'
import { sourceLabel, sources, viewLabels, type View } from '../labels'
import { PHONE_LEAD_PATH } from '../paths'
import type { Filter } from './find-leads.server'
import { LeadList } from './lead-list'
import type { Inbox } from './load-inbox.server'

/** Above every view of the inbox, so that newer leads cannot bury a promise. */
function WaitingCustomers({ count, urgent, clock }: NonNullable<Inbox['waiting']>) {
  return (
    <p className="flex flex-wrap items-center justify-between gap-x-6 rounded-xl border border-edge bg-surface px-4 py-1.5 max-sm:py-3">
      <ActionLink href="/admin?source=customer&status=new">
        {plural(count, 'customer message')} to answer{urgent > 0 && `, ${urgent} urgent`}
        <ArrowRight />
      </ActionLink>{' '}
      <span className="flex flex-wrap items-baseline gap-x-2 text-small">
        {count > 1 && <span className="text-muted">Earliest:</span>} <ClockMark {...clock} />
      </span>
    </p>
  )
}

const LABEL = 'grid min-w-0 grid-cols-1 gap-1 text-small font-medium'

function FilterForm({ filter }: { filter: Partial<Filter> }) {
  const { q, status, source, from, to } = filter
  return (
    <form method="get" action="/admin" role="search">
      {status && <input type="hidden" name="status" value={status} />}
      <SearchBox label="Name, company, email or website" q={q} />
      <details open={Boolean(source ?? from ?? to)}>
        <summary className="w-fit py-3 text-small font-semibold text-muted hover:text-ink">
          Source and dates
        </summary>
        <div className="grid grid-cols-1 items-end gap-3 pb-2 min-[24rem]:grid-cols-2 md:grid-cols-4">
          <label className={LABEL}>
            From (UTC)
            <input type="date" name="from" defaultValue={from} className="input text-body" />
          </label>
          <label className={LABEL}>
            To (UTC)
            <input type="date" name="to" defaultValue={to} className="input text-body" />
          </label>
          <div className={LABEL}>
            <label htmlFor="source">Source</label>
            <select id="source" name="source" defaultValue={source} className="input text-body">
              <option value="">Every source</option>
              {sources.map((one) => (
                <option key={one} value={one}>
                  {sourceLabel(one)}
                </option>
              ))}
            </select>
          </div>
          <button type="submit" className="btn btn-secondary">
            Apply Filters
          </button>
        </div>
      </details>
    </form>
  )
}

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
      <SecondaryLink href={PHONE_LEAD_PATH} className="btn-small">
        <Plus />
        Add a Call
      </SecondaryLink>
      <ExportLink href={withQuery('/admin/leads.csv', filter)} />
    </p>
  )
  return (
    <AdminPage section="Inbox" action={actions}>
      {isMailLate && (
        <Warning>
          Some mail has waited for over 15 minutes.{' '}
          <TextLink href="/admin/outbox">See why in the outbox</TextLink>.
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
            <ActionLink href={withQuery('/admin', { status })} className="text-small">
              Clear search and filters
            </ActionLink>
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
          <TextLink href={spamMatches}>Show the matches in Spam</TextLink>.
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
