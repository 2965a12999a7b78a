import { plural } from '~/platform/text'
import { formatDate, formatDateTime, formatMonth } from '~/platform/time'
import { Callout } from '~/ui/elements/callout'
import { Breadcrumbs, type Trail } from '~/ui/layout/breadcrumbs'
import { Page } from '~/ui/layout/page'
import { Chapter } from '~/ui/sections/chapter'
import { useSite } from '~/ui/shell/site'
import { lastDayOf, startOf } from '../month'
import type { Summary } from '../summary'
import { SiteIndex, SitePart } from './site-part'
import { Severities, Totals } from './totals'

const NOTES = {
  'Time to fix':
    'It runs from when a finding was first seen to the scan that confirmed its fix. The fault may be older than that, and the fix may have come before the scan.',
  'Closed without proof':
    'The finding is no longer reported, but no scan showed it to be fixed, as when its vulnerability record is withdrawn. It never counts as fixed.',
  Expected:
    'Someone accepted the finding, for the reason shown. It is still on the site, and is counted apart from the open ones.',
  'The month':
    'Dates are in UTC. A finding that returns counts again. Severities and marks are as they stood when this was prepared, and a scan that arrived after that is left out.',
  'What scans see':
    'They are automated, and rely on what the plugin reports from the site. A scheduled scan has no browser, so it carries the last browser’s accessibility results forward.',
  'What this is not':
    'It is not a penetration test, or a statement of conformance to any standard. Each scan’s report says what could not be checked.',
}

function Method() {
  return (
    <Chapter title="Method and limits">
      <dl className="grid grid-cols-1 gap-x-10 gap-y-5 text-small sm:grid-cols-2 lg:grid-cols-3 print:grid-cols-3 print:gap-x-6 print:gap-y-2">
        {Object.entries(NOTES).map(([term, text]) => (
          <div key={term} className="break-inside-avoid">
            <dt className="font-semibold">{term}</dt>
            <dd className="text-muted">{text}</dd>
          </div>
        ))}
      </dl>
    </Chapter>
  )
}

type Props = { summary: Summary; isKept: boolean; trail: Trail }

export function SummaryPage({ summary, isKept, trail }: Props) {
  const { month, sites, preparedAt } = summary
  const facts = [
    `${formatDate(startOf(month))} to ${formatDate(lastDayOf(month))}`,
    plural(sites.length, 'site'),
    `${isKept ? 'Prepared' : 'As of'} ${formatDateTime(preparedAt)}`,
  ]
  return (
    <Page>
      <div className="wrap compact-in-print pt-4 pb-20 sm:pb-28 print:p-0">
        <Breadcrumbs trail={trail} />
        <div className="pt-2 pb-6 wrap-anywhere sm:pt-4 sm:pb-8 print:pt-0 print:pb-4">
          <h1>
            <span className="eyebrow mb-2 block">
              <span className="hidden print:inline">{useSite().name} · </span>
              Monthly care summary{' '}
            </span>
            <span className="text-title">{formatMonth(month)}</span>
          </h1>
          <p className="mt-2 text-lede">{summary.organization}</p>
          <ul className="mt-2 flex flex-wrap gap-x-5 text-small text-muted">
            {facts.map((fact) => (
              <li key={fact}>{fact}</li>
            ))}
          </ul>
        </div>
        {!isKept && (
          <div className="mb-6">
            <Callout title="Unfinished">
              These figures can still change. The final summary is kept and mailed once the month
              has ended.
            </Callout>
          </div>
        )}
        <Totals total={summary.total} isKept={isKept} />
        <Severities severities={summary.severities} />
        {sites.length > 1 && <SiteIndex sites={sites} />}
        {sites.map((site, index) => (
          <SitePart key={index} {...{ site, index, month, isKept }} />
        ))}
        <Method />
      </div>
    </Page>
  )
}
