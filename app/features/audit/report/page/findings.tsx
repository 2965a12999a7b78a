import { plural } from '~/platform/text'
import { SEVERITIES } from '../../rules/rule'
import type { Report } from '../report'
import { changeLabels, ofSeverity } from '../summarize'
import { FindingCard } from './finding-card'
import { Part } from './part'
import { printDetails } from './print-limits'
import { SEVERITY_STYLES } from './severity'

export function Findings({ report }: { report: Report }) {
  const [changes, print] = [changeLabels(report), printDetails(report)]
  const byId = new Map(report.findings.map((finding) => [finding.id, finding]))
  const { length } = report.findings
  return (
    <Part
      id="findings"
      lede={length ? `${plural(length, 'finding')}, the most urgent first.` : 'There are none.'}
    >
      {SEVERITIES.map((severity) => {
        const findings = ofSeverity(report, severity)
        const unprinted = findings.filter(({ id }) => print.get(id) === 'none').length
        const { label, color } = SEVERITY_STYLES[severity]
        return (
          findings.length > 0 && (
            <div key={severity} className="mt-10 first:mt-0 print:mt-3">
              <h3 className={`eyebrow mb-3 break-after-avoid print:mb-0 ${color}`}>
                {label}: {findings.length}
              </h3>
              {unprinted > 0 && (
                <p className="hidden break-after-avoid text-muted print:block">
                  For {unprinted} of these, about vulnerable software, see Versions above. Their
                  records are in the online report and its CSV.
                </p>
              )}
              <div className="divide-y divide-line overflow-hidden rounded-2xl border border-line bg-surface print:overflow-visible print:border-0">
                {findings.map((finding) => (
                  <FindingCard
                    key={finding.id}
                    finding={finding}
                    report={report}
                    change={changes.get(finding.id)}
                    cause={byId.get(finding.sameCauseAs ?? '')}
                    print={print.get(finding.id)}
                  />
                ))}
              </div>
            </div>
          )
        )
      })}
    </Part>
  )
}
