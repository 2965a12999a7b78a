import { SeverityMark } from '~/features/audit/report/page/marks'
import { SEVERITIES } from '~/features/audit/rules/rule'
import { plural } from '~/platform/text'
import { Chapter } from '~/ui/sections/chapter'
import { expectedNote } from '../../findings/ledger'
import type { Figures, Summary, Tally } from '../summary'
import { formatDuration } from '../wording'

type FigureProps = { label: string; value: number; note: string; color?: string }

function Figure({ label, value, note, color = 'text-muted' }: FigureProps) {
  return (
    <div>
      <dt className="font-semibold">{label}</dt>
      <dd>
        <span className="my-1 block text-display tabular-nums print:text-title">
          {value.toLocaleString('en-US')}{' '}
        </span>
        <span className={`block text-small ${color}`}>{note}</span>
      </dd>
    </div>
  )
}

function noteOnOpen({ urgent, expectedUrgent }: Figures) {
  const grave = expectedNote(expectedUrgent)
  if (urgent === 0 && grave)
    return { note: `Besides ${grave}`, color: 'font-semibold text-warning' }
  return {
    note: `${urgent || 'None'} critical or high${grave ? `, besides ${grave}` : ''}`,
    color: urgent > 0 ? 'font-semibold text-danger' : undefined,
  }
}

export function Totals({ total, isKept }: { total: Figures; isKept: boolean }) {
  const { scans, scheduledScans, carriedOver, found, fixed, dropped, open, expected } = total
  const { timeToFix } = total
  return (
    <section className="card lifted break-inside-avoid print:p-5 print:shadow-none">
      <h2 className="sr-only">In total</h2>
      <dl className="grid grid-cols-2 gap-6 md:grid-cols-4 print:grid-cols-4">
        <Figure
          label="Scans run"
          value={scans}
          note={`${scheduledScans} scheduled, ${scans - scheduledScans} by hand`}
        />
        <Figure label="Found" value={found} note={`Besides ${carriedOver} carried over`} />
        <Figure
          label="Fixed"
          value={fixed}
          note={timeToFix ? `Median time: ${formatDuration(timeToFix.median)}` : 'None confirmed'}
        />
        <Figure label={isKept ? 'Left open' : 'Open now'} value={open} {...noteOnOpen(total)} />
      </dl>
      <p className="mt-6 border-t border-line pt-5 text-muted print:mt-3 print:pt-3">
        {scans === 0 && 'No scan arrived, so nothing was checked in this month. '}
        In all, {plural(carriedOver + found, 'finding')}: {fixed} fixed, {open} open, {expected}{' '}
        marked as expected, and {dropped} closed without proof of a fix.
      </p>
    </section>
  )
}

const NO_FIX = 'None'

const rowsOf = ({ carriedOver, found, fixed, dropped, open, expected, timeToFix }: Tally) => ({
  'Carried over': carriedOver,
  Found: found,
  Fixed: fixed,
  'Closed without proof': dropped,
  Expected: expected,
  Open: open,
  'Median fix': timeToFix ? formatDuration(timeToFix.median) : NO_FIX,
  'Slowest fix': timeToFix ? formatDuration(timeToFix.longest) : NO_FIX,
})

export function Severities({ severities }: Pick<Summary, 'severities'>) {
  return (
    <Chapter title="By severity">
      <div className="grid break-inside-avoid grid-cols-1 gap-3 sm:grid-cols-2 lg:grid-cols-4 print:grid-cols-4">
        {SEVERITIES.map((severity) => (
          <div key={severity} className="rounded-2xl border border-line bg-surface p-5 print:p-3">
            <h3 className="mb-2">
              <SeverityMark severity={severity} />
            </h3>
            <dl className="text-small">
              {Object.entries(rowsOf(severities[severity])).map(([label, value]) => (
                <div
                  key={label}
                  className="flex justify-between gap-3 border-line py-0.5 nth-[4n+3]:mt-1.5 nth-[4n+3]:border-t nth-[4n+3]:pt-2"
                >
                  <dt className="text-muted">{label}</dt>
                  <dd
                    className={`text-right tabular-nums ${value && value !== NO_FIX ? 'font-semibold' : 'text-muted'}`}
                  >
                    {value}
                  </dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
    </Chapter>
  )
}
