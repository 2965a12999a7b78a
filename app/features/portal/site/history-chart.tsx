import { LETTERS } from '~/features/audit/report/grade'
import { Fold } from '~/features/audit/report/page/fold'
import { colorOf } from '~/features/audit/report/page/grade-dial'
import { plural } from '~/platform/text'
import { Table } from '~/ui/elements/table'
import { CHART_WIDTH, type History } from './scan-history'

type Period = History['periods'][number]

const GUIDES = [...Object.entries(LETTERS), ['0', 0] as const]

const gradeOf = ({ grade, score }: Period) => (score === null ? 'no grade' : `${grade} (${score})`)

const datesOf = ({ from, to }: { from: string; to: string }) =>
  from === to ? from : `${from} to ${to}`

function describe(history: History) {
  const { periods, scans, from, to } = history
  const [first, last] = [periods[0], periods.at(-1)]
  if (!first || !last) return ''
  const counted = `${plural(scans, 'scan')} ${from === to ? 'on' : 'from'} ${datesOf(history)}`
  if (scans === 1) return `${counted}: ${gradeOf(last)}. The chart starts with the second.`
  if (first === last) return `${counted}, each with the same result: ${gradeOf(last)}.`
  const scores = periods.flatMap(({ score }) => score ?? [])
  return `${counted}. The grade went from ${gradeOf(first)} to ${gradeOf(last)}, and the score ranged from ${Math.min(...scores)} to ${Math.max(...scores)} of 100.`
}

/** A score holds until the next scan, so the line is in steps. It breaks where there was no grade. */
function pathsOf(periods: Period[]) {
  const steps = periods.flatMap(({ x, score }, index) => {
    if (score === null) return []
    const isJoined = typeof periods[index - 1]?.score === 'number'
    return { x, y: 100 - score, end: periods[index + 1]?.x ?? CHART_WIDTH, isJoined }
  })
  return {
    line: steps
      .map(({ x, y, end, isJoined }) => `${isJoined ? 'V' : `M${x} `}${y}H${end}`)
      .join(''),
    area: steps.map(({ x, y, end }) => `M${x} 100V${y}H${end}V100Z`).join(''),
  }
}

/** The plot stretches to any width, while the labels around it keep their size. */
function Chart({ periods, ticks, from, to }: History) {
  const { line, area } = pathsOf(periods)
  const { score, grade = '' } = periods.at(-1) ?? {}
  return (
    <div aria-hidden="true" className="mt-6 mb-2 pr-1.5 pl-6 text-small text-muted">
      <svg className="h-52 w-full overflow-visible">
        <svg
          viewBox={`0 0 ${CHART_WIDTH} 100`}
          preserveAspectRatio="none"
          className="overflow-visible fill-none *:[vector-effect:non-scaling-stroke]"
        >
          <path d={area} className="fill-accent/12" />
          <path
            d={GUIDES.map(([, points]) => `M0 ${100 - points}H${CHART_WIDTH}`).join('')}
            strokeDasharray="3 4"
            className="stroke-edge"
          />
          <path d={ticks.map((x) => `M${x} 100v3`).join('')} className="stroke-edge" />
          <path d={line} strokeWidth="2.5" strokeLinejoin="round" className="stroke-accent" />
        </svg>
        {GUIDES.map(([label, points]) => (
          <text key={label} x="-24" y={`${100 - points}%`} dy="0.35em" className="fill-current">
            {label}
          </text>
        ))}
        {typeof score === 'number' && (
          <circle
            cx="100%"
            cy={`${100 - score}%`}
            r="6"
            className={`fill-current ${colorOf({ letter: grade, points: score })}`}
          />
        )}
      </svg>
      <p className="mt-3 flex justify-between gap-4">
        <span>{from}</span> <span className="text-right">{to}</span>
      </p>
    </div>
  )
}

export function HistoryChart({ history }: { history: History }) {
  return (
    <section id="history" className="card">
      <h2 className="text-heading">History</h2>
      <p className="mt-2 text-muted">{describe(history)}</p>
      {history.scans > 1 && (
        <>
          <Chart {...history} />
          <Fold label="The chart as a table">
            <Table
              caption="Grades over time, the latest first"
              columns={['Dates', 'Grade', 'Scans']}
              narrow="columns"
            >
              <tbody>
                {history.periods.toReversed().map((period, index) => (
                  <tr key={index}>
                    <th scope="row" className="font-normal">
                      {datesOf(period)}
                    </th>
                    <td className="whitespace-nowrap">{gradeOf(period)}</td>
                    <td>{period.scans}</td>
                  </tr>
                ))}
              </tbody>
            </Table>
          </Fold>
        </>
      )}
    </section>
  )
}
