import {
  CircleCheck,
  CircleDashed,
  MoveRight,
  TrendingDown,
  TrendingUp,
  Unplug,
} from 'lucide-react'
import { Mark, SEVERITY_STYLES } from '~/features/audit/report/page/marks'
import { plural } from '~/platform/text'
import type { SiteRow } from './site-rows.server'
import type { Standing } from './standing'

const TONES = {
  good: { color: 'text-success', Icon: CircleCheck },
  attention: { color: 'text-warning', Icon: Unplug },
  fault: { color: 'text-danger', Icon: Unplug },
  neutral: { color: 'text-muted', Icon: CircleDashed },
}

export const StandingMark = ({ tone, label }: Standing) => <Mark {...TONES[tone]}>{label}</Mark>

function UrgentLink({ urgent, name, path }: SiteRow) {
  if (urgent.critical + urgent.high === 0) return null
  return (
    <a
      href={`${path}#findings`}
      className="-my-2.5 flex min-h-11 w-fit flex-wrap items-center gap-x-3 py-2.5 underline-offset-4 *:underline hover:*:decoration-2"
    >
      {(['critical', 'high'] as const)
        .filter((severity) => urgent[severity] > 0)
        .map((severity) => (
          <Mark
            key={severity}
            {...SEVERITY_STYLES[severity]}
          >{`${urgent[severity]} ${severity} `}</Mark>
        ))}
      <span className="sr-only">on {name}</span>
    </a>
  )
}

export function UrgentFindings(site: SiteRow) {
  const { lastScan, urgent, expectedNote } = site
  if (urgent.critical + urgent.high === 0 && !expectedNote)
    return (
      <span className="text-muted">{lastScan ? 'No urgent findings' : 'Findings unknown'}</span>
    )
  return (
    <>
      <UrgentLink {...site} />{' '}
      {expectedNote && <span className="block font-medium text-warning">{expectedNote}</span>}
    </>
  )
}

function Trend({ trend }: SiteRow) {
  if (!trend) return <span className="text-muted">Needs two graded scans</span>
  const { points, since } = trend
  const Icon = points === 0 ? MoveRight : points > 0 ? TrendingUp : TrendingDown
  return (
    <>
      <Mark
        color={points === 0 ? 'text-ink' : points > 0 ? 'text-success' : 'text-danger'}
        Icon={Icon}
      >
        {points === 0
          ? 'No change'
          : `${points > 0 ? 'Up' : 'Down'} ${plural(Math.abs(points), 'point')}`}
      </Mark>{' '}
      <span className="block font-normal text-muted">since {since}</span>
    </>
  )
}

export function SiteFacts({ site, className = '' }: { site: SiteRow; className?: string }) {
  const facts = {
    'Urgent findings': <UrgentFindings {...site} />,
    Trend: <Trend {...site} />,
    'Last scan': site.lastScan?.time ?? 'None yet',
    'Next scan': site.nextScan,
  }
  return (
    <dl
      className={`mt-4 grid grid-cols-2 gap-x-6 gap-y-3 border-t border-line pt-4 text-small ${className}`}
    >
      {Object.entries(facts).map(([label, value]) => (
        <div key={label} className="min-w-0">
          <dt className="text-muted">{label}</dt>
          <dd className="font-medium">{value}</dd>
        </div>
      ))}
    </dl>
  )
}
