import { CalendarDays, Download } from 'lucide-react'
import { plural } from '~/platform/text'
import { formatDate, formatDateTime } from '~/platform/time'
import { opensDialog } from '~/ui/layout/opens-dialog'
import { useSite } from '~/ui/shell/site'
import { siteNameOf, type ShownReport } from '../site-name'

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
          <a
            key={format}
            href={`${filePath}.${format.toLowerCase()}`}
            className="btn btn-secondary btn-small max-sm:px-3"
          >
            <Download />
            <span className="sr-only">Download </span>
            {format}
          </a>
        ))}
        <a href="/book" className="btn btn-primary btn-small max-sm:px-3" {...opensDialog}>
          <CalendarDays />
          Book a Call
        </a>
      </div>
    </div>
  )
}
