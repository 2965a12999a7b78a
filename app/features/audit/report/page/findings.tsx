import { plural } from '~/platform/text'
import { SEVERITIES } from '../../rules/rule'
import type { Report } from '../report'
import { ofSeverity } from '../summarize'
import { FindingCard } from './finding-card'
import { Part } from './part'
import { SEVERITY_STYLES } from './severity'

export function Findings({ report }: { report: Report }) {
  const newIds = new Set(report.changes?.new.map(({ id }) => id))
  const { length } = report.findings
  return (
    <Part
      id="findings"
      lede={length ? `${plural(length, 'finding')}, the most serious first.` : 'There are none.'}
    >
      {SEVERITIES.map((severity) => {
        const findings = ofSeverity(report, severity)
        const { label, color } = SEVERITY_STYLES[severity]
        return (
          findings.length > 0 && (
            <div key={severity} className="mt-10 first:mt-0 print:mt-5">
              <h3 className={`eyebrow mb-3 break-after-avoid print:mb-0 ${color}`}>
                {label}: {findings.length}
              </h3>
              <div className="divide-y divide-line overflow-hidden rounded-2xl border border-line bg-surface print:overflow-visible print:border-0">
                {findings.map((finding) => (
                  <FindingCard key={finding.id} finding={finding} isNew={newIds.has(finding.id)} />
                ))}
              </div>
            </div>
          )
        )
      })}
    </Part>
  )
}
