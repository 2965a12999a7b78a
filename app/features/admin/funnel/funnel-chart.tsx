import { formatShortDay } from '~/platform/time'
import { count } from './format'
import type { Funnel } from './load-funnel.server'

const TOP = 24
const PLOT = 200
const BASE = TOP + PLOT

// Each stage is a subset of the one before, so its bar is drawn on top. The first is hollow.
const stages = [
  { key: 'received', label: 'Received', paint: 'fill-surface stroke-edge' },
  { key: 'answered', label: 'Answered', paint: 'fill-edge/45 stroke-edge' },
  { key: 'won', label: 'Won', paint: 'fill-accent stroke-accent' },
] as const

const compact = new Intl.NumberFormat('en-US', { notation: 'compact' })

/** Widths are percentages and there is no viewBox, so its text is the same size on a phone. */
export function FunnelChart({ weeks }: Pick<Funnel, 'weeks'>) {
  const most = Math.max(...weeks.map(({ received }) => received))
  const heightOf = (value: number) => Math.round((PLOT * value) / (most || 1))
  const across = (slots: number) => `${((100 * slots) / weeks.length).toFixed(2)}%`
  return (
    <figure>
      <svg
        role="img"
        aria-label={`Leads received, answered and won in each week. The busiest had ${count(most)}. The table “By week” has every figure.`}
        width="100%"
        height={BASE + 28}
        className="overflow-visible fill-muted text-small tabular-nums"
        textAnchor="middle"
      >
        {weeks.map((week, index) => (
          <g key={week.monday}>
            {stages.map(({ key, paint }) => (
              <rect
                key={key}
                x={across(index + 0.18)}
                y={BASE - heightOf(week[key])}
                width={across(0.64)}
                height={heightOf(week[key])}
                rx="2"
                className={paint}
              />
            ))}
            <text
              x={across(index + 0.5)}
              y={BASE - heightOf(week.received) - 7}
              className={most > 99 && index % 2 === 0 ? 'max-sm:hidden' : undefined}
            >
              {compact.format(week.received)}
            </text>
            <text
              x={across(index + 0.5)}
              y={BASE + 22}
              className={index % 3 === 1 ? undefined : 'max-md:hidden'}
            >
              {formatShortDay(week.monday)}
            </text>
          </g>
        ))}
        <line x1="0" x2="100%" y1={BASE} y2={BASE} className="stroke-edge" />
      </svg>
      <figcaption className="mt-3 flex flex-wrap gap-x-5 text-small text-muted">
        {stages.map(({ key, label, paint }) => (
          <span key={key} className="mark gap-2 font-normal">
            <svg aria-hidden="true" width="14" height="14">
              <rect x="1" y="1" width="12" height="12" rx="2" className={paint} />
            </svg>
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  )
}
