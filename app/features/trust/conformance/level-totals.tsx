import { parts } from '~/content/evidence/types'
import { PART_NAMES, type Row } from './conformance-report'
import { TERM_COLORS } from './criteria-table'
import { TERMS, type Term } from './results'

type Count = [term: Term, count: number]

/** One tick for each criterion, in its result's color. The list below it has the numbers. */
function Ticks({ counts }: { counts: Count[] }) {
  const before = (index: number) => counts.slice(0, index).reduce((sum, [, n]) => sum + n, 0)
  return (
    <svg aria-hidden="true" viewBox={`0 0 ${before(counts.length)} 5`} className="mt-4 w-full">
      {counts.map(
        ([term, count], index) =>
          count > 0 && (
            <path
              key={term}
              d={`M${before(index)} 2.5h${count}`}
              stroke="currentColor"
              strokeWidth={term === 'not-applicable' ? 1.5 : 5}
              strokeDasharray=".6 .4"
              className={TERM_COLORS[term]}
            />
          ),
      )}
    </svg>
  )
}

/** For each part, how many criteria have each result. */
export function Totals({ rows }: { rows: Row[] }) {
  return (
    <div className="grid gap-6 md:grid-cols-3 print:grid-cols-3">
      {parts.map((part) => {
        const counts = (Object.keys(TERMS) as Term[]).map((term): Count => [
          term,
          rows.filter(({ results }) => results[part].term === term).length,
        ])
        return (
          <div key={part} className="card break-inside-avoid print:p-4">
            <h3 className="text-subheading">{PART_NAMES[part]}</h3>
            <Ticks counts={counts} />
            <dl className="rows mt-5">
              {counts.map(([term, count]) => (
                <div key={term} className="flex justify-between gap-3 text-muted print:py-1">
                  <dt>{TERMS[term]}</dt>
                  <dd className={count > 0 ? `font-semibold ${TERM_COLORS[term]}` : undefined}>
                    {count}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        )
      })}
    </div>
  )
}
