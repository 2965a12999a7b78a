import type { ReactNode } from 'react'
import { linkTo, PrimaryLink } from '~/ui/elements/links'
import { Breadcrumbs, type Trail } from '~/ui/layout/breadcrumbs'
import { Page } from '~/ui/layout/page'
import { CallToAction } from '~/ui/sections/call-to-action'
import { useSite } from '~/ui/shell/site'
import type { ShownReport } from '../report'
import { Plan } from './dated-plan'
import { Findings } from './findings'
import { Masthead, Notes, PrintNote } from './masthead'
import { NotChecked } from './not-checked'
import { PARTS, type PartId } from './part'
import { Summary } from './report-summary'
import { Changes } from './since-last-scan'
import { Versions } from './software'
import { Sources } from './sources'

function Contents({ absent }: { absent: Partial<Record<PartId, boolean>> }) {
  return (
    <nav aria-label="In this report" className="lg:sticky lg:top-24 print:hidden">
      <ul className="flex flex-wrap gap-x-5 border-line text-small max-lg:border-y lg:block lg:border-l">
        {Object.entries(PARTS)
          .filter(([id]) => !absent[id as PartId])
          .map(([id, name]) => (
            <li key={id}>
              <a
                href={`#${id}`}
                className="flex min-h-11 items-center font-medium text-muted hover:text-ink hover:underline lg:pl-4"
              >
                {name}
              </a>
            </li>
          ))}
      </ul>
    </nav>
  )
}

type Props = {
  report: ShownReport
  /** The path of its downloads, without the extension. */
  filePath: string
  trail: Trail
  isSample?: boolean
  warnings?: ReactNode
}

export function ReportPage({ report, filePath, trail, isSample, warnings }: Props) {
  const { url } = useSite()
  const { changes, software } = report
  return (
    <Page>
      <div className="wrap compact-in-print pt-4 print:px-0 print:pt-0">
        <Breadcrumbs trail={trail} />
        {warnings}
        <Masthead report={report} filePath={filePath} isSample={isSample} />
        <Notes report={report} isSample={isSample} />
        <Summary report={report} />
        <PrintNote isSample={isSample} />
        <div className="mt-10 grid grid-cols-1 items-start gap-10 sm:mt-16 lg:grid-cols-[12.5rem_minmax(0,1fr)] print:mt-6 print:block">
          <Contents absent={{ changes: !changes, versions: software.length === 0 }} />
          <div>
            {changes && <Changes changes={changes} score={report.grade.overall} />}
            {software.length > 0 && <Versions report={report} />}
            <Plan report={report} />
            <Findings report={report} />
            <NotChecked report={report} />
            <Sources report={report} />
          </div>
        </div>
        <p className="mt-3 hidden font-semibold print:block">
          Book a free consultation: {url}/book
        </p>
      </div>
      <CallToAction
        title={isSample ? 'See this for your own site' : 'Go through it with us'}
        text="The audit is free, and so is a consultation on what to fix first."
      >
        {isSample && <PrimaryLink href="/audit">Request Your Free Audit</PrimaryLink>}
        <a {...linkTo('/book')} className={`btn ${isSample ? 'btn-secondary' : 'btn-primary'}`}>
          Schedule Free Consultation
        </a>
      </CallToAction>
    </Page>
  )
}
