import { plural } from '~/platform/text'
import { formatDate, formatDateTime, formatMonth } from '~/platform/time'
import { Callout } from '~/ui/elements/callout'
import { Breadcrumbs, type Trail } from '~/ui/layout/breadcrumbs'
import { Page } from '~/ui/layout/page'
import { useSite } from '~/ui/shell/site'
import { lastDayOf, startOf } from '../month'
import type { Summary } from '../summary'
import { Method } from './method'
import { SiteIndex } from './site-index'
import { SitePart } from './site-part'
import { Severities, Totals } from './totals'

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
