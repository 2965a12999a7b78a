import { ActionLink } from '~/ui/elements/links'
import { PostButton } from '~/ui/form/post-button'
import { Panel } from '../components/panel'
import { SaleList, StateBadge } from '../customers/sale-list'
import { customerPath } from '../paths'
import type { LeadView } from './load-lead.server'

export function ReportsPanel({
  reports,
  sendPath,
}: Pick<LeadView, 'reports'> & { sendPath: string }) {
  if (reports.length === 0) return null
  return (
    <Panel title="Audit reports">
      <ul className="rows">
        {reports.map(({ id, grade, website, time }) => (
          <li key={id} className="flex flex-wrap items-center justify-between gap-x-4 gap-y-2">
            <a href={`/admin/reports/${id}`} className="group flex min-w-0 grow items-center gap-3">
              <span className="icon-tile font-semibold">
                <span className="sr-only">Grade {grade}</span>
                <span aria-hidden="true">{grade === 'none' ? '–' : grade}</span>
              </span>{' '}
              <span className="min-w-0">
                <span className="block font-medium group-hover:underline">Report of {time}</span>{' '}
                <span className="block wrap-anywhere text-small text-muted">{website}</span>
              </span>
            </a>
            <PostButton action={sendPath} name="report" value={id}>
              Send Link Again
              <span className="sr-only">
                : report of {time}, for {website}
              </span>
            </PostButton>
          </li>
        ))}
      </ul>
    </Panel>
  )
}

export function BillingPanel({ billing, customer }: Pick<LeadView, 'billing' | 'customer'>) {
  if (billing.length === 0 && !customer) return null
  return (
    <Panel title="Billing">
      {customer && (
        <p className="-mt-2 mb-2 flex flex-wrap items-center justify-between gap-x-4">
          <ActionLink href={customerPath(customer.id)} className="wrap-anywhere">
            Customer: {customer.name}
          </ActionLink>
          <StateBadge state={customer.state} />
        </p>
      )}
      {billing.length > 0 && <SaleList lines={billing} />}
    </Panel>
  )
}

export function HistoryPanel({ history }: Pick<LeadView, 'history'>) {
  return (
    <Panel title="History">
      {history.length === 0 ? (
        <p className="text-small text-muted">Nobody has followed up yet.</p>
      ) : (
        <ol className="rows wrap-anywhere">
          {history.map(({ id, heading, note, actor, time, about }) => (
            <li key={id}>
              <p className={note ? 'whitespace-pre-line' : 'font-semibold'}>{note ?? heading}</p>
              <p className="text-small text-muted">
                {[actor, time, about].filter(Boolean).join(' · ')}
              </p>
            </li>
          ))}
        </ol>
      )}
    </Panel>
  )
}
