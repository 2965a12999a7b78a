import { CalendarDays, Download } from 'lucide-react'
import { plural } from '~/platform/text'
import { formatDate, formatDateTime, HOUR } from '~/platform/time'
import { Callout } from '~/ui/elements/callout'
import { PrimaryLink, SecondaryLink } from '~/ui/elements/links'
import { useSite } from '~/ui/shell/site'
import { siteNameOf, type ShownReport } from '../report'

type Props = { report: ShownReport; filePath: string; isSample?: boolean }

export function Masthead({ report, filePath, isSample }: Props) {
  const { scope, vulnerabilityData: data } = report
  const facts = [
    `Scanned ${formatDateTime(report.scannedAt)}`,
    scope.wordpress && `WordPress ${scope.wordpress}`,
    scope.extensions > 0 && plural(scope.extensions, 'plugin or theme', 'plugins and themes'),
    scope.files > 0 && plural(scope.files, 'file'),
    scope.pages.length > 0 && plural(scope.pages.length, 'page'),
    data
      ? `Vulnerability data as of ${formatDate(data.dataDate)}`
      : 'Known vulnerabilities: not checked',
  ].filter((fact) => typeof fact === 'string')
  return (
    <div className="flex flex-wrap items-end justify-between gap-x-10 gap-y-4 pt-2 pb-6 sm:pt-4 sm:pb-8 print:pt-0 print:pb-3">
      <div className="min-w-0 grow basis-md wrap-anywhere">
        <h1>
          <span className="eyebrow mb-2 block print:mb-1">
            <span className="hidden print:inline">{useSite().name} · </span>
            {isSample ? 'Sample audit report' : 'Security and accessibility report'}{' '}
          </span>
          <span className="text-title">{report.siteName ?? siteNameOf(report)}</span>
        </h1>
        <ul className="mt-3 flex flex-wrap gap-x-5 text-small text-muted print:mt-1">
          {facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </ul>
      </div>
      <div className="flex flex-wrap gap-2 print:hidden">
        {['CSV', 'JSON'].map((format) => (
          <SecondaryLink
            key={format}
            href={`${filePath}.${format.toLowerCase()}`}
            className="btn-small max-sm:px-3"
          >
            <Download />
            <span className="sr-only">Download </span>
            {format}
          </SecondaryLink>
        ))}
        <PrimaryLink href="/book" className="btn-small max-sm:px-3">
          <CalendarDays />
          Book a Call
        </PrimaryLink>
      </div>
    </div>
  )
}

/** What a reader must know before trusting the summary. */
export function Notes({ report, isSample }: Omit<Props, 'filePath'>) {
  const isClockAhead = Date.parse(report.scannedAt) - Date.parse(report.createdAt) > HOUR
  return (
    <div className="mb-6 space-y-3 empty:hidden print:mb-3">
      {isSample && (
        <Callout>
          <strong className="text-ink">This is a sample.</strong> Our real plugin and rules made it
          from a test site that we filled with faults. Its example plugins, their flaws and the
          newer versions are made up.
        </Callout>
      )}
      {report.hasNewerScan && (
        <Callout>
          <strong className="text-ink">A newer scan of this site exists,</strong> so this report may
          be out of date. The latest is in the account of the site’s owner, or was emailed to them.
        </Callout>
      )}
      {report.browserResults && (
        <Callout>
          <strong className="text-ink">
            The accessibility results are from {formatDate(report.browserResults.testedAt)},
          </strong>{' '}
          when a browser last tested the site. This scan had none, so it adds what it saw in the
          markup and counts none of those results as fixed. To test again, run a scan in wp-admin.
        </Callout>
      )}
      {isClockAhead && (
        <Callout>
          <strong className="text-ink">The site’s clock is ahead.</strong> It dated this scan after
          the moment that we received it. Ask your host to put it right.
        </Callout>
      )}
    </div>
  )
}

/** It leaves out the report's own link, which would open it to whoever finds the paper. */
export function PrintNote({ isSample }: Pick<Props, 'isSample'>) {
  const { url } = useSite()
  return (
    <p className="mt-3 hidden text-muted print:block">
      <strong className="text-ink">This printout is shortened.</strong> The online report has the
      long lists, the reasons for lesser findings, and each barrier’s pages and elements. Its CSV
      has every finding and vulnerability. Open it{' '}
      {isSample ? `at ${url}/audit/sample-report` : `from its link, or at ${url}/account`}.
    </p>
  )
}
