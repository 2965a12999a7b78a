import { FoldedList } from '~/features/audit/report/page/fold'
import type { SiteView } from './load-site.server'

export function ReportsPanel({ reports: { rows, older, hasNewer }, path }: SiteView) {
  if (rows.length === 0) return null
  const items = rows.map(({ href, number, made, grade }) => (
    <li key={href} className="border-t border-line">
      <a href={href} className="group flex items-center justify-between gap-3 py-2.5">
        <span>
          <span className="block font-semibold text-accent underline-offset-4 group-hover:underline">
            Report {number}
          </span>{' '}
          <span className="block text-small text-muted">{made}</span>
        </span>{' '}
        <span className="badge shrink-0">{grade === 'none' ? 'No grade' : `Grade ${grade}`}</span>
      </a>
    </li>
  ))
  return (
    <section id="reports" className="card sm:p-6">
      <h2 className="text-subheading">Reports</h2>
      <p className="mt-2 mb-3 text-small text-muted">
        A scheduled scan that changes nothing makes no new report.
      </p>
      <FoldedList items={items} shown={hasNewer ? items.length : 5} noun="reports" />
      {(hasNewer || older > 0) && (
        <p className="flex flex-wrap justify-between gap-x-6 text-small">
          {hasNewer && (
            <a href={`${path}#reports`} className="link-action">
              Latest reports
            </a>
          )}
          {older > 0 && (
            <a href={`${path}?reports=${older}#reports`} className="link-action">
              Older reports
            </a>
          )}
        </p>
      )}
    </section>
  )
}
