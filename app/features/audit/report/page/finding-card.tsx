import type { ReactNode } from 'react'
import { TextLink } from '~/ui/elements/links'
import { WholeOptions } from '~/ui/elements/whole-options'
import type { Finding, Report } from '../report'
import { groupName } from '../summarize'
import { Barriers, Evidence } from './evidence'
import { anchorOf } from './finding-links'
import { Mark, SeverityMark, UrgencyMarks } from './marks'
import type { PrintDetail } from './part'
import { VulnerabilityList } from './vulnerability-list'

type RowProps = { label: string; isPrinted?: boolean; children: ReactNode }

const Row = ({ label, isPrinted = true, children }: RowProps) => (
  <div
    className={`grid grid-cols-1 gap-x-6 sm:grid-cols-[7rem_1fr] print:grid-cols-[6.5rem_1fr] print:gap-x-2 ${isPrinted ? '' : 'print:hidden'}`}
  >
    <dt className="text-small font-medium text-muted sm:pt-0.5 print:pt-0">{label}</dt>
    <dd className="min-w-0">{children}</dd>
  </div>
)

export function FindingEvidence({ finding, siteUrl }: { finding: Finding; siteUrl: string }) {
  const { barriers, vulnerabilities } = finding
  return (
    <>
      {barriers?.length ? (
        <Barriers barriers={barriers} siteUrl={siteUrl} />
      ) : (
        <Evidence {...finding} />
      )}
      {vulnerabilities.length > 0 && <VulnerabilityList vulnerabilities={vulnerabilities} />}
    </>
  )
}

type Props = {
  finding: Finding
  report: Report
  /** How it differs from the scan before. */
  change?: string
  /** The finding that was charged for the same cause. */
  cause?: Finding
  print?: PrintDetail
}

export function FindingCard({ finding, report, change, cause, print }: Props) {
  const { severity, group, title, why, fix, criteria } = finding
  return (
    <article
      id={anchorOf(finding)}
      // So that a link to it is heard to arrive, in Firefox too.
      aria-label={title}
      tabIndex={-1}
      className={`break-inside-avoid p-5 wrap-anywhere target:bg-tint sm:px-8 sm:py-6 print:px-0 print:py-1.5 ${print === 'none' ? 'print:hidden' : ''}`}
    >
      <div className="flex flex-wrap items-center justify-between gap-x-6 gap-y-1 print:gap-y-0">
        <h4 className="text-subheading">{title}</h4>
        <p className="flex flex-wrap items-center gap-x-3 text-small text-muted">
          <SeverityMark severity={severity} />
          <UrgencyMarks {...finding} />
          {change && <Mark color="text-accent">{change}</Mark>}
          {report.grade.ungraded.includes(group) && <Mark>Not graded</Mark>}
          {cause && <Mark>Not charged again</Mark>}
          {groupName(group)}
        </p>
      </div>
      <dl className="mt-3 space-y-3 sm:space-y-2 print:mt-0 print:space-y-0">
        <Row label="The fix">
          <span className="font-medium">
            <WholeOptions text={fix} />
          </span>
        </Row>
        {finding.uncertain && <Row label="Why uncertain">{finding.uncertain}</Row>}
        <Row label="Evidence">
          <FindingEvidence finding={finding} siteUrl={report.siteUrl} />
        </Row>
        {criteria.length > 0 && (
          <Row label="WCAG 2.2">{criteria.map((it) => `${it.number} ${it.name}`).join('; ')}</Row>
        )}
        <Row label="Why it matters" isPrinted={print === 'full'}>
          <span className="text-muted">{why}</span>
        </Row>
        {cause && (
          <Row label="Same cause" isPrinted={false}>
            <span className="text-muted">The grade counts it once, under </span>
            <TextLink href={`#${anchorOf(cause)}`}>{cause.title}</TextLink>
          </Row>
        )}
      </dl>
    </article>
  )
}
