import { staffSitePath } from '~/features/care/paths'
import { namesakeAt } from '~/platform/text'
import { Panel } from '../components/panel'
import { customerPath } from '../paths'
import { CareBadge, GradeTile, lastScan, UrgentCounts } from '../sites/site-marks'
import type { SiteRow } from '../sites/site-rows.server'
import type { Customer } from './load-customer.server'

function Row(site: SiteRow) {
  return (
    <li className="flex flex-wrap items-center justify-between gap-x-4">
      <a href={staffSitePath(site.id)} className="group flex min-w-0 grow gap-3 sm:items-center">
        <GradeTile scan={site.scan} />{' '}
        <span className="grid min-w-0 grid-cols-1 gap-1">
          <span className="flex flex-wrap items-center gap-x-3 gap-y-1">
            <span className="font-medium wrap-anywhere group-hover:underline">{site.name}</span>{' '}
            <CareBadge state={site.state} />
          </span>{' '}
          <span className="flex flex-wrap gap-x-3 text-small text-muted">
            <UrgentCounts {...site} /> {lastScan(site)}
          </span>
        </span>
      </a>
      {site.scan && (
        <a href={`/admin/reports/${site.scan.reportId}`} className="link-action ml-14 text-small">
          Latest report<span className="sr-only"> for {site.name}</span>
        </a>
      )}
    </li>
  )
}

export function SitesPanel({ id, sites }: Pick<Customer, 'id' | 'sites'>) {
  const names = sites.map(({ name }) => name)
  return (
    <Panel title="Sites">
      {sites.length === 0 ? (
        <p className="text-small text-muted">They have added or scanned no site yet.</p>
      ) : (
        <ul className="rows">
          {sites.map((site, index) => (
            <Row key={site.id} {...site} name={site.name + namesakeAt(names, index)} />
          ))}
        </ul>
      )}
      <p className="mt-3 -mb-3 border-t border-line pt-1">
        <a href={`${customerPath(id)}/summaries`} className="link-action text-small">
          Monthly summaries
        </a>
      </p>
    </Panel>
  )
}
