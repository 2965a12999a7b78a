import { CircleDashed } from 'lucide-react'
import { Fragment } from 'react'
import { colorOf } from '~/features/audit/report/page/grade-dial'
import { ActionLink } from '~/ui/elements/links'
import { SiteFacts, StandingMark, UrgentFindings } from './site-badges'
import type { SiteRow } from './site-rows.server'

const GradeTile = ({ score }: SiteRow) => (
  <p
    className={`order-first grid size-14 shrink-0 place-content-center rounded-xl border border-current/35 bg-raised text-center ${colorOf(score)}`}
  >
    <span className="sr-only">{score ? 'Grade ' : 'No grade'}</span>
    {score ? (
      <>
        <span className="text-subheading leading-none">{score.letter}</span>{' '}
        <span className="text-small leading-tight text-muted">
          {score.points}
          <span className="sr-only"> of 100</span>
        </span>
      </>
    ) : (
      <CircleDashed />
    )}
  </p>
)

/** A long name wraps at its dots. */
const SiteLink = ({ name, path }: SiteRow) => (
  <a
    href={path}
    className="-my-2.5 block w-fit min-w-11 py-2.5 wrap-anywhere underline decoration-edge underline-offset-4 hover:decoration-ink"
  >
    {name.split(/(?=[./])/).map((part, index) => (
      <Fragment key={index}>
        {index > 0 && <wbr />}
        {part}
      </Fragment>
    ))}
  </a>
)

const Summary = ({ site }: { site: SiteRow }) => (
  <>
    <p className="py-2.5 @lg:col-start-1 @lg:pb-0 @3xl:col-start-2 @3xl:pt-0">
      <UrgentFindings {...site} />
    </p>
    <p className="text-muted tabular-nums @lg:-col-start-2 @lg:row-[1/3] @lg:self-end @lg:text-right @3xl:row-[1] @3xl:self-center">
      {site.lastScan ? `Scanned ${site.lastScan.age}` : 'Never scanned'}{' '}
      {site.report && (
        <ActionLink href={site.report.href} className="-my-2.5 flex w-fit @lg:ml-auto">
          Report of {site.report.made}
          <span className="sr-only"> for {site.name}</span>
        </ActionLink>
      )}
    </p>
  </>
)

const Details = ({ site }: { site: SiteRow }) => (
  <>
    {site.standing.tone !== 'good' && <p className="mt-3 text-muted">{site.standing.advice}</p>}
    {site.isMoving && (
      <p className="mt-3 font-semibold text-warning">
        Open the site to confirm or refuse its move to a new address.
      </p>
    )}
    <SiteFacts site={site} />
  </>
)

const COLUMNS = '@lg:grid-cols-[1fr_auto] @3xl:grid-cols-[2fr_1fr_14rem]'

type Props = {
  sites: SiteRow[]
  /** Adds advice, and needs rows that have their trend. */
  isDetailed?: boolean
  /** Needs rows that were loaded for staff. */
  showsCustomer?: boolean
}

export function SiteList({ sites, isDetailed, showsCustomer }: Props) {
  return (
    <ul className={`@container text-small ${isDetailed ? 'grid grid-cols-1 gap-4' : 'rows'}`}>
      {sites.map((site) => (
        <li key={site.id} className={isDetailed ? 'card sm:p-6' : 'py-4 first:pt-0 last:pb-0'}>
          <div className="flex gap-4">
            <div
              className={`grid min-w-0 grow grid-cols-1 items-center gap-x-6 ${isDetailed ? '' : COLUMNS}`}
            >
              <div>
                <h3 className={isDetailed ? 'text-subheading' : 'text-body font-semibold'}>
                  <SiteLink {...site} />
                </h3>
                <p className="flex flex-wrap gap-x-3 wrap-anywhere">
                  <StandingMark {...site.standing} />
                  {showsCustomer && <span className="text-muted">{site.customerAndPlan}</span>}
                </p>
              </div>
              {!isDetailed && <Summary site={site} />}
            </div>
            <GradeTile {...site} />
          </div>
          {isDetailed && <Details site={site} />}
        </li>
      ))}
    </ul>
  )
}
