import { formatDate, HOUR } from '~/platform/time'
import { Callout } from '~/ui/elements/callout'
import { useSite } from '~/ui/shell/site'
import type { ShownReport } from '../site-name'

type Props = { report: ShownReport; isSample?: boolean }

/** What a reader must know before trusting the summary. */
export function Notes({ report, isSample }: Props) {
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
