import { staffSitePath } from '~/features/care/paths'
import { CareBadge, GradeTile, lastScan, UrgentCounts } from './site-marks'
import type { SiteRow } from './site-rows.server'

function Row(site: SiteRow) {
  return (
    <a
      href={staffSitePath(site.id)}
      className="flex gap-3 px-4 py-3 wrap-anywhere -outline-offset-3 hover:bg-raised sm:gap-4 lg:items-center"
    >
      <GradeTile scan={site.scan} />{' '}
      <span className="grid min-w-0 grow grid-cols-1 items-center gap-x-4 gap-y-1.5 lg:grid-cols-[1fr_13rem_18rem]">
        <span className="min-w-0">
          <span className="block font-semibold">{site.name}</span>{' '}
          <span className="block text-small text-muted">
            {[site.customer, site.plan].filter(Boolean).join(' · ')}
          </span>
        </span>{' '}
        <UrgentCounts {...site} />{' '}
        <span className="flex flex-wrap items-center gap-x-3 gap-y-1 lg:justify-between">
          <CareBadge state={site.state} />{' '}
          <span className="text-small text-muted tabular-nums">{lastScan(site)}</span>
        </span>
      </span>
    </a>
  )
}

export function SiteList({ sites }: { sites: SiteRow[] }) {
  return (
    <section aria-labelledby="sites">
      <h2 id="sites" className="sr-only">
        Sites, most urgent first
      </h2>
      <ul className="divide-y divide-line overflow-hidden rounded-xl border border-line bg-surface">
        {sites.map((site) => (
          <li key={site.id}>
            <Row {...site} />
          </li>
        ))}
      </ul>
    </section>
  )
}
