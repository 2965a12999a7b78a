import { parts } from '~/content/evidence/types'
import { formatList } from '~/platform/text'
import { Table } from '~/ui/elements/table'
import { PART_NAMES, type Row } from './conformance-report'
import { describeBases, TERMS, type Term } from './results'

export const TERM_COLORS: Record<Term, string> = {
  supports: 'text-success',
  'partially-supports': 'text-warning',
  'does-not-support': 'text-danger',
  'not-applicable': 'text-muted',
  'not-evaluated': 'text-warning',
}

/** Parts with the same remark share it, and one that all share names none. */
function Remarks({ results }: Pick<Row, 'results'>) {
  const remarks = [...new Set(parts.map((part) => results[part].remark))]
  const evidence = describeBases(parts.flatMap((part) => results[part].bases))
  const ownersOf = (remark: string) =>
    formatList(
      parts
        .filter((part) => results[part].remark === remark)
        .map((part, index) => (index > 0 ? PART_NAMES[part].toLowerCase() : PART_NAMES[part])),
    )
  return (
    <>
      {remarks.map((remark) => (
        <p key={remark}>
          {remarks.length > 1 && <span className="text-muted">{`${ownersOf(remark)}: `}</span>}
          {remark}
        </p>
      ))}
      {evidence && <p className="mt-1 text-small text-muted">{`Evidence: ${evidence}`}</p>}
    </>
  )
}

export function CriteriaTable({ caption, rows }: { caption: string; rows: Row[] }) {
  return (
    <Table
      caption={caption}
      columns={['Criterion', 'Result', { label: 'Remarks', className: 'w-1/2' }]}
    >
      <tbody>
        {rows.map(({ number, name, results }) => (
          <tr key={number} className="break-inside-avoid">
            <th scope="row">{`${number} ${name}`}</th>
            <td>
              {parts.map((part) => (
                <p key={part} className="text-muted sm:whitespace-nowrap">
                  {`${PART_NAMES[part]}: `}
                  <span className={`font-medium ${TERM_COLORS[results[part].term]}`}>
                    {TERMS[results[part].term]}
                  </span>
                </p>
              ))}
            </td>
            <td className="wrap-anywhere">
              <Remarks results={results} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  )
}
