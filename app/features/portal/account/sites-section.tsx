import { ArrowRight } from 'lucide-react'
import { sitePath, SITES_PATH } from '~/features/care/paths'
import { plural } from '~/platform/text'
import { ExpectedNote, GradeTile, SiteName, StandingMark, UrgentLink } from '../site-badges'
import type { ListedSite } from '../site-rows.server'
import type { Overview } from './overview.server'

function Site({ site }: { site: ListedSite }) {
  const { id, name, namesake, report } = site
  return (
    <li className="flex items-start gap-4 py-4">
      <div className="min-w-0 grow">
        <h3 className="-mt-2 font-semibold">
          <a
            href={sitePath(id)}
            className="inline-flex min-h-11 min-w-11 items-center underline decoration-edge underline-offset-4 hover:decoration-ink"
          >
            <SiteName {...site} />
          </a>
        </h3>
        <p className="flex flex-wrap items-center gap-x-3 gap-y-1 has-[a]:py-2.5">
          <StandingMark {...site.standing} />
          <UrgentLink site={site} path={sitePath(id)} />
          <ExpectedNote {...site} />
        </p>
        {report && (
          <a href={`/account/reports/${report.id}`} className="link-action -mb-2 text-small">
            Report of {report.made}
            <span className="sr-only"> for {name + namesake}</span>
          </a>
        )}
      </div>
      <GradeTile score={site.score} />
    </li>
  )
}

export function Sites({ sites, siteCount, organization, hasPlan }: Overview) {
  if (!organization) return null
  const onward =
    siteCount > sites.length ? `See All ${plural(siteCount, 'Site')}` : 'Manage Your Sites'
  return (
    <section id="sites" className="card">
      <h2 className="text-heading">Sites and reports</h2>
      {sites.length === 0 ? (
        <p className="mt-2 mb-4 text-muted">
          None yet. A site appears here, for everyone in your team, once you add it to a plan or its
          audit plugin sends a scan.
        </p>
      ) : (
        <ul className="mt-2 mb-2 divide-y divide-line">
          {sites.map((site) => (
            <Site key={site.id} site={site} />
          ))}
        </ul>
      )}
      <a href={SITES_PATH} className={`btn ${hasPlan ? 'btn-primary' : 'btn-secondary'}`}>
        {siteCount === 0 ? 'Add a Site' : onward}
        <ArrowRight />
      </a>
    </section>
  )
}
