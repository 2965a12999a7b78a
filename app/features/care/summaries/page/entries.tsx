import { SeverityMark } from '~/features/audit/report/page/marks'
import { formatDate } from '~/platform/time'
import { useSite } from '~/ui/shell/site'
import { timeOpen, type Entry } from '../summary'
import { formatDuration } from '../wording'

function Row({ entry }: { entry: Entry }) {
  const { title, severity, openedAt, closedAt, outcome, expected } = entry
  const { name } = useSite()
  return (
    <li className="grid break-inside-avoid grid-cols-1 items-baseline gap-x-6 border-t border-line py-2.5 md:grid-cols-[5.5rem_1fr_auto] print:grid-cols-[5rem_1fr_auto] print:gap-x-3 print:py-1">
      <SeverityMark severity={severity} />
      <div className="min-w-0 wrap-anywhere">
        <p>{title}</p>
        {expected && (
          <p className="mt-1 border-l-2 border-edge pl-3 text-small whitespace-pre-line text-muted">
            <q className="text-ink">{expected.reason}</q> Marked by{' '}
            {expected.by === 'staff' ? `${name} staff` : 'the customer’s team'} on{' '}
            {formatDate(expected.at)}.
          </p>
        )}
      </div>
      <p className="text-small text-muted">
        {closedAt
          ? `${formatDate(openedAt)} to ${formatDate(closedAt)}`
          : `Since ${formatDate(openedAt)}`}
        {outcome === 'fixed' && (
          <>
            {' '}
            <span className="ml-2 inline-block font-semibold text-ink md:min-w-14 md:text-right">
              {formatDuration(timeOpen(entry))}
            </span>
          </>
        )}
      </p>
    </li>
  )
}

/** Each finding is in exactly one list. */
export function Entries({ entries, isKept }: { entries: Entry[]; isKept: boolean }) {
  const lists: [Entry['outcome'], string][] = [
    ['open', isKept ? 'Open at the month’s end' : 'Open now'],
    ['expected', 'Open, and marked as expected'],
    ['fixed', 'Fixed'],
    ['dropped', 'Closed without proof of a fix'],
  ]
  return lists.map(([outcome, title]) => {
    const listed = entries.filter((entry) => entry.outcome === outcome)
    if (listed.length === 0) return null
    return (
      <div key={outcome} className="mt-8 print:mt-3">
        <h3 className="mb-2 break-after-avoid text-subheading print:mb-1">
          {title} <span className="font-normal text-muted">({listed.length})</span>
        </h3>
        <ul>
          {listed.map((entry, index) => (
            <Row key={index} entry={entry} />
          ))}
        </ul>
      </div>
    )
  })
}
