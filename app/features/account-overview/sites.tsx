import { Globe } from 'lucide-react'
import { plural } from '~/platform/text'
import type { Overview } from './overview.server'

const OPENLY_SHOWN = 3

type Site = Overview['sites'][number]

const ReportLinks = ({ name, reports }: Omit<Site, 'id'>) =>
  reports.map(({ id, grade, made }) => (
    <p key={id}>
      <a href={`/account/reports/${id}`} className="link-action flex-wrap gap-y-0">
        <span>
          Report of {made}
          <span className="sr-only"> for {name}</span>
        </span>{' '}
        <span className="badge">{grade === 'none' ? 'No grade' : `Grade ${grade}`}</span>
      </a>
    </p>
  ))

function SiteRow({ name, reports }: Site) {
  const earlier = reports.slice(OPENLY_SHOWN)
  return (
    <li className="flex gap-4 py-5 last:pb-0">
      <span className="icon-tile">
        <Globe />
      </span>
      <div className="min-w-0 grow">
        <h3 className="font-semibold wrap-anywhere">{name}</h3>
        <ReportLinks name={name} reports={reports.slice(0, OPENLY_SHOWN)} />
        {earlier.length > 0 && (
          <details>
            <summary className="w-fit py-3 text-small font-semibold text-muted hover:text-ink">
              Earlier reports<span className="sr-only"> for {name}</span>
            </summary>
            <ReportLinks name={name} reports={earlier} />
          </details>
        )}
      </div>
    </li>
  )
}

export function Sites({ sites, siteCount, organization }: Overview) {
  if (!organization) return null
  const older = siteCount - sites.length
  return (
    <section id="sites" className="card">
      <h2 className="text-heading">Sites and reports</h2>
      {sites.length === 0 ? (
        <p className="mt-2 text-muted">
          None yet. A site appears here, for everyone in your team, once its audit plugin has sent a
          scan.{' '}
          <a href="/audit" className="link">
            Get the plugin for a site
          </a>
          .
        </p>
      ) : (
        <ul className="mt-2 divide-y divide-line">
          {sites.map((site) => (
            <SiteRow key={site.id} {...site} />
          ))}
        </ul>
      )}
      {older > 0 && (
        <p className="mt-5 text-muted">This list leaves out {plural(older, 'older site')}.</p>
      )}
    </section>
  )
}
