import { kinds } from '~/features/leads/kinds'
import { withQuery } from '~/platform/http/urls'
import { formatDate, formatShortDay } from '~/platform/time'
import { Table } from '~/ui/elements/table'
import { Figures } from '~/ui/sections/figures'
import { AdminPage } from '../components/admin-page'
import { Chips, Pager } from '../components/list-controls'
import { Panel } from '../components/panel'
import { kindLabel } from '../labels'
import type { Counts, Funnel } from './load-funnel.server'

const count = (value: number) => value.toLocaleString('en-US')

const share = (part: number, whole: number) =>
  whole === 0 ? '–' : `${Math.round((100 * part) / whole)}%`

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
function FunnelChart({ weeks }: Pick<Funnel, 'weeks'>) {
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

const columns: Record<string, (row: Counts) => string> = {
  Received: (row) => count(row.received),
  Answered: (row) => count(row.answered),
  Won: (row) => count(row.won),
  Lost: (row) => count(row.lost),
  'Win rate': (row) => share(row.won, row.received),
  'Sent a scan': (row) => count(row.scanned),
  'Began checkout': (row) => count(row.checkouts),
  Paid: (row) => count(row.paid),
}

type TableProps = { caption: string; heading: string; rows: (Counts & { label: string })[] }

function FunnelTable({ caption, heading, rows }: TableProps) {
  return (
    <div className="min-w-0 text-small tabular-nums sm:whitespace-nowrap">
      <h2 className="mt-2 mb-3 text-body font-semibold">{caption}</h2>
      <Table
        caption={caption}
        columns={[
          { label: heading, className: 'sticky left-0 w-1/6' },
          ...Object.keys(columns).map((label) => ({ label, className: 'text-right' })),
        ]}
      >
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              <th
                scope="row"
                className="sticky left-0 bg-surface wrap-anywhere whitespace-pre-line sm:py-2"
              >
                {row.label}
              </th>
              {Object.entries(columns).map(([name, read]) => (
                <td key={name} className="max-sm:basis-2/5 sm:py-2 sm:text-right">
                  {read(row)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </Table>
    </div>
  )
}

export function FunnelPage(funnel: Funnel) {
  const { source, until, total, weeks } = funnel
  const period = (day: string | null) => day && withQuery('/admin/funnel', { source, until: day })
  return (
    <AdminPage
      section="Funnel"
      lede={`Leads received from ${formatDate(funnel.first)} to ${formatDate(funnel.last)}, and what has become of them. Spam and customers’ messages are left out.`}
    >
      <Chips
        label="Source"
        noun="leads"
        chips={[null, ...kinds].map((kind) => ({
          label: kind ? kindLabel(kind) : 'All',
          href: withQuery('/admin/funnel', { source: kind, until }),
          isCurrent: kind === source,
        }))}
      />
      <div className="py-3">
        <Figures
          figures={[
            { value: count(total.received), label: 'Received' },
            { value: count(total.answered), label: 'Answered: no longer New' },
            { value: count(total.won), label: 'Won: marked so, or paid' },
            { value: share(total.won, total.received), label: 'Win rate' },
          ]}
        />
      </div>
      <Panel title={`${source ? kindLabel(source) : 'All sources'}, week by week`}>
        <FunnelChart weeks={weeks} />
      </Panel>
      <Pager
        back={{ label: 'Earlier weeks', href: period(funnel.earlier) }}
        on={{ label: 'Later weeks', href: period(funnel.later) }}
      />
      <FunnelTable caption="By campaign" heading="Came from" rows={funnel.campaigns} />
      <FunnelTable
        caption="By week"
        heading="Week of"
        rows={weeks.map((week) => ({ ...week, label: formatShortDay(week.monday) })).reverse()}
      />
      <FunnelTable
        caption="By source"
        heading="Source"
        rows={funnel.sources.map((row) => ({ ...row, label: kindLabel(row.kind) }))}
      />
    </AdminPage>
  )
}
