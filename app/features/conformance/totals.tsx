import { parts } from '~/content/evidence/types'
import { TERM_COLORS } from './criteria-table'
import { PART_NAMES, type Row } from './report'
import { TERMS, type Term } from './results'

/** For each part, how many criteria have each result. */
export function Totals({ rows }: { rows: Row[] }) {
  return (
    <div className="grid gap-6 md:grid-cols-3 print:grid-cols-3">
      {parts.map((part) => (
        <div key={part} className="card break-inside-avoid print:p-4">
          <h3 className="text-subheading">{PART_NAMES[part]}</h3>
          <dl className="rows mt-4">
            {(Object.keys(TERMS) as Term[]).map((term) => {
              const count = rows.filter(({ results }) => results[part].term === term).length
              return (
                <div key={term} className="flex items-center justify-between gap-3">
                  <dt className="text-muted">{TERMS[term]}</dt>
                  <dd className={count > 0 ? `text-subheading ${TERM_COLORS[term]}` : 'text-muted'}>
                    {count}
                  </dd>
                </div>
              )
            })}
          </dl>
        </div>
      ))}
    </div>
  )
}
