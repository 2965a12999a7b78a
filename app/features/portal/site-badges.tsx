import {
  CircleCheck,
  CircleDashed,
  MoveRight,
  TrendingDown,
  TrendingUp,
  Unplug,
} from 'lucide-react'
import { Fragment } from 'react'
import { colorOf } from '~/features/audit/report/page/grade-dial'
import { Mark, SEVERITY_STYLES } from '~/features/audit/report/page/marks'
import { plural } from '~/platform/text'
import type { ListedSite, SiteRow } from './site-rows.server'
import type { Standing } from './standing'

const TONES = {
  good: { color: 'text-success', Icon: CircleCheck },
  attention: { color: 'text-warning', Icon: Unplug },
  neutral: { color: 'text-muted', Icon: CircleDashed },
}

/** A long name wraps at its dots. One audited twice is two sites, whose links must differ. */
export const SiteName = ({ name, namesake }: ListedSite) => (
  <span className="min-w-0 wrap-anywhere">
    {name.split(/(?=[./])/).map((part, index) => (
      <Fragment key={index}>
        {index > 0 && <wbr />}
        {part}
      </Fragment>
    ))}
    {namesake}
  </span>
)

export function StandingMark({ tone, label }: Standing) {
  const { color, Icon } = TONES[tone]
  return (
    <Mark color={color}>
      <Icon className="size-4" />
      {label}
    </Mark>
  )
}

export const GradeTile = ({ score }: Pick<SiteRow, 'score'>) => (
  <p
    className={`grid size-16 shrink-0 place-content-center rounded-xl border border-current/35 bg-raised text-center ${colorOf(score)}`}
  >
    <span className="sr-only">{score ? 'Grade ' : 'No grade'}</span>
    {score ? (
      <>
        <span className="text-heading leading-none">{score.letter}</span>{' '}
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

/** `path` is that of the site's page. */
type Linked = { site: SiteRow & { namesake?: string }; path: string }

export function UrgentLink({ site: { urgent, name, namesake = '' }, path }: Linked) {
  if (urgent.critical + urgent.high === 0) return null
  return (
    <a
      href={`${path}#findings`}
      className="-my-2.5 flex min-h-11 w-fit flex-wrap items-center gap-x-3 py-2.5 underline-offset-4 *:underline hover:*:decoration-2"
    >
      {(['critical', 'high'] as const)
        .filter((severity) => urgent[severity] > 0)
        .map((severity) => {
          const { color, Icon } = SEVERITY_STYLES[severity]
          return (
            <Mark key={severity} color={color}>
              <Icon className="size-4" />
              {`${urgent[severity]} ${severity} `}
            </Mark>
          )
        })}
      <span className="sr-only">on {name + namesake}</span>
    </a>
  )
}

export const ExpectedNote = ({ expectedNote }: SiteRow) =>
  expectedNote && <span className="block text-small font-medium text-warning">{expectedNote}</span>

function UrgentFact({ site, path }: Linked) {
  const { lastScan, urgent, expectedNote } = site
  if (!lastScan) return <span className="text-muted">Not known yet</span>
  if (urgent.critical + urgent.high === 0 && !expectedNote) return 'None'
  return (
    <>
      <UrgentLink site={site} path={path} /> <ExpectedNote {...site} />
    </>
  )
}

function Trend({ trend }: SiteRow) {
  if (!trend) return <span className="text-muted">Needs two graded scans</span>
  const { points, since } = trend
  const Icon = points === 0 ? MoveRight : points > 0 ? TrendingUp : TrendingDown
  return (
    <>
      <Mark color={points === 0 ? 'text-ink' : points > 0 ? 'text-success' : 'text-danger'}>
        <Icon className="size-4" />
        {points === 0
          ? 'No change'
          : `${points > 0 ? 'Up' : 'Down'} ${plural(Math.abs(points), 'point')}`}
      </Mark>{' '}
      <span className="block font-normal text-muted">since {since}</span>
    </>
  )
}

export function SiteFacts({ site, path, className }: Linked & { className: string }) {
  const facts = {
    'Urgent findings': <UrgentFact site={site} path={path} />,
    Trend: <Trend {...site} />,
    'Last scan': site.lastScan ?? 'None yet',
    'Next scan': site.nextScan,
  }
  return (
    <dl className={`grid grid-cols-2 gap-x-6 gap-y-3 text-small ${className}`}>
      {Object.entries(facts).map(([label, value]) => (
        <div key={label} className="min-w-0">
          <dt className="text-muted">{label}</dt>
          <dd className="font-medium">{value}</dd>
        </div>
      ))}
    </dl>
  )
}
