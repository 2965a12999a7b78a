import { Undo2 } from 'lucide-react'
import { Mark, SeverityMark, UrgencyMarks } from '~/features/audit/report/page/marks'
import { Copyrights } from '~/features/audit/report/page/vulnerability-list'
import type { OpenRow } from './load-findings.server'

export const FindingMarks = ({ finding, opened, mark }: OpenRow) => (
  <p className="mt-1 flex flex-wrap items-center gap-x-3 text-small text-muted">
    <SeverityMark severity={finding.severity} />
    <UrgencyMarks {...finding} />
    {mark && !mark.on && (
      <Mark color="text-warning" Icon={Undo2}>
        Returned
      </Mark>
    )}
    <span>Open since {opened}</span>
  </p>
)

export function MarkNote({ mark }: OpenRow) {
  if (!mark) return null
  return (
    <div className="mt-3 border-l-2 border-edge pl-3">
      <p className="text-small text-muted">
        {mark.on
          ? `Marked as expected by ${mark.by} on ${mark.on}:`
          : `Its evidence has changed since ${mark.by} marked it as expected:`}
      </p>
      <p className="whitespace-pre-line">{mark.reason}</p>
    </div>
  )
}

/** The notices that must go with these findings' vulnerability records, each once. */
export function RecordCopyrights({ rows }: { rows: OpenRow[] }) {
  const all = rows.flatMap(({ finding }) => finding.copyrights ?? [])
  const distinct = [...new Map(all.map((one) => [one.notice + one.license, one])).values()]
  if (distinct.length === 0) return null
  return (
    <div className="mt-4 space-y-2 border-t border-line pt-4 wrap-anywhere text-muted">
      <Copyrights copyrights={distinct} />
    </div>
  )
}
