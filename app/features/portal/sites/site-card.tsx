import { ChevronRight } from 'lucide-react'
import { sitePath } from '~/features/care/paths'
import { GradeTile, SiteFacts, SiteName, StandingMark } from '../site-badges'
import type { ListedSite } from '../site-rows.server'

export function SiteCard({ site }: { site: ListedSite }) {
  const { id, standing, isMoving } = site
  return (
    <li className="card sm:p-6">
      <div className="flex items-center gap-4">
        <div className="min-w-0 grow">
          <h3 className="text-subheading">
            <a
              href={sitePath(id)}
              className="inline-flex min-h-11 items-center gap-1 underline-offset-4 hover:underline"
            >
              <SiteName {...site} />
              <ChevronRight className="text-accent" />
            </a>
          </h3>
          <p>
            <StandingMark {...standing} />
          </p>
        </div>
        <GradeTile score={site.score} />
      </div>
      {standing.tone !== 'good' && <p className="mt-3 text-small text-muted">{standing.advice}</p>}
      {isMoving && (
        <p className="mt-3 text-small font-semibold text-warning">
          Open the site to confirm or refuse its move to a new address.
        </p>
      )}
      <SiteFacts site={site} path={sitePath(id)} className="mt-4 border-t border-line pt-4" />
    </li>
  )
}
