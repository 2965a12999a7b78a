import { colorOf, GradeDial } from '~/features/audit/report/page/grade-dial'
import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { TextLink } from '~/ui/elements/links'
import { Chapter } from '~/ui/sections/chapter'
import { lastDayOf } from '../month'
import type { SiteMonth } from '../summary'
import { figuresLine, formatDuration } from '../wording'
import { Entries } from './entries'

const siteAnchor = (index: number) => `site-${index + 1}`

export function SiteIndex({ sites }: { sites: SiteMonth[] }) {
  return (
    <Chapter title="By site">
      <ul className="divide-y divide-line rounded-2xl border border-line bg-surface">
        {sites.map(({ name, figures, after }, index) => (
          <li
            key={index}
            className="flex break-inside-avoid flex-wrap items-center gap-x-6 px-5 py-2 max-sm:pb-4 print:py-1.5"
          >
            <TextLink
              href={`#${siteAnchor(index)}`}
              className="flex min-h-11 min-w-0 grow basis-56 items-center font-semibold wrap-anywhere print:min-h-0 print:no-underline"
            >
              {name}
            </TextLink>
            <span className="text-small text-muted max-sm:order-last max-sm:w-full">
              {figuresLine(figures)}{' '}
            </span>
            <span className={`badge ${colorOf(after?.grade ?? null)}`}>
              {after?.grade ? `Grade ${after.grade.letter}` : 'No grade'}
            </span>
          </li>
        ))}
      </ul>
    </Chapter>
  )
}

/** Such as "1–9, 12, 14–30". */
function dayRanges(days: number[]) {
  const ends = days.filter((day) => !days.includes(day + 1))
  return days
    .filter((day) => !days.includes(day - 1))
    .map((start, index) => (ends[index] === start ? start : `${start}–${ends[index]}`))
    .join(', ')
}

function ScanDays({ site: { scanDays, after }, month }: { site: SiteMonth; month: string }) {
  const length = lastDayOf(month).getUTCDate()
  return (
    <div className="mt-5 print:mt-2">
      {/* An image, since printers leave out backgrounds. */}
      <svg
        viewBox={`0 0 ${length * 10 - 2} 10`}
        preserveAspectRatio="none"
        aria-hidden="true"
        className="h-4 w-full print:h-2.5"
      >
        {Array.from({ length }, (_, index) => (
          <path
            key={index}
            d={
              scanDays.includes(index + 1)
                ? `M${index * 10} 0h8v10h-8z`
                : `M${index * 10} 8h8v2h-8z`
            }
            className={scanDays.includes(index + 1) ? 'fill-accent' : 'fill-edge'}
          />
        ))}
      </svg>
      <p className="mt-2 text-small text-muted print:mt-1">
        {scanDays.length > 0 ? (
          `Scanned on ${plural(scanDays.length, 'day')} of the month: ${dayRanges(scanDays)}.`
        ) : (
          <strong className="font-semibold text-warning">
            {after
              ? `Not scanned in this month. Its grade is from ${formatDate(after.scannedAt)}.`
              : 'Not scanned yet, so nothing is known of this site.'}
          </strong>
        )}
      </p>
    </div>
  )
}

function factsOf({ figures, before }: SiteMonth) {
  const { scans, found, fixed, open, expected, timeToFix } = figures
  return {
    Scans: scans,
    Found: found,
    Fixed: fixed,
    Open: open,
    ...(expected > 0 && { Expected: expected }),
    ...(timeToFix && { 'Median time to fix': formatDuration(timeToFix.median) }),
    ...(before?.grade && {
      'Grade at the start': `${before.grade.letter} (${before.grade.points})`,
    }),
  }
}

type Props = { site: SiteMonth; index: number; month: string; isKept: boolean }

export function SitePart({ site, index, month, isKept }: Props) {
  return (
    <Chapter id={siteAnchor(index)} title={site.name}>
      <div className="card flex break-inside-avoid flex-wrap items-center justify-center gap-x-10 gap-y-4 sm:py-6 print:px-5 print:py-2">
        <GradeDial score={site.after?.grade ?? null} isSmall />
        <div className="min-w-0 grow basis-72">
          <dl className="flex flex-wrap gap-x-6 gap-y-3 sm:gap-x-10">
            {Object.entries(factsOf(site)).map(([label, value]) => (
              <div key={label}>
                <dt className="text-small text-muted">{label}</dt>
                <dd className="text-heading tabular-nums">{value}</dd>
              </div>
            ))}
          </dl>
          <ScanDays site={site} month={month} />
        </div>
      </div>
      <Entries entries={site.entries} isKept={isKept} />
    </Chapter>
  )
}
