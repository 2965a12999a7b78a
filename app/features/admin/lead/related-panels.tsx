import { Panel } from '../components/panel'
import { StatusBadge } from '../components/status-badge'
import { kindLabel } from '../labels'
import { leadPath } from '../paths'
import type { LeadView } from './load-lead.server'

export function ReportsPanel({ reports }: Pick<LeadView, 'reports'>) {
  if (reports.length === 0) return null
  return (
    <Panel title="Audit reports">
      <ul className="rows">
        {reports.map(({ id, grade, website, time }) => (
          <li key={id}>
            <a href={`/admin/reports/${id}`} className="group flex items-center gap-3">
              <span className="icon-tile font-semibold">
                <span className="sr-only">Grade </span>
                {grade}
              </span>{' '}
              <span className="min-w-0">
                <span className="block font-medium group-hover:underline">Report of {time}</span>{' '}
                <span className="block wrap-anywhere text-small text-muted">{website}</span>
              </span>
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  )
}

export function BillingPanel({ billing }: Pick<LeadView, 'billing'>) {
  if (billing.length === 0) return null
  return (
    <Panel title="Billing">
      <ul className="rows">
        {billing.map(({ id, title, status, dates }) => (
          <li key={id}>
            <p className="flex flex-wrap items-center justify-between gap-x-4 font-medium">
              {title} <span className="badge text-muted">{status}</span>
            </p>
            <p className="text-small text-muted">{dates}</p>
          </li>
        ))}
      </ul>
    </Panel>
  )
}

export function OtherLeadsPanel({ others }: Pick<LeadView, 'others'>) {
  if (others.length === 0) return null
  return (
    <Panel title="Also from this address">
      <ul className="rows">
        {others.map(({ id, kind, summary, age, displayStatus }) => (
          <li key={id}>
            <a href={leadPath(id)} className="group flex min-h-11 items-center gap-4">
              <span className="min-w-0 grow">
                <span className="font-medium group-hover:underline">{kindLabel(kind)}</span>{' '}
                <span className="block wrap-anywhere text-small text-muted">
                  {[age, summary].filter(Boolean).join(' · ')}
                </span>
              </span>{' '}
              <StatusBadge displayStatus={displayStatus} />
            </a>
          </li>
        ))}
      </ul>
    </Panel>
  )
}
