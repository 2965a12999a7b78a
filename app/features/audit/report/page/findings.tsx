import { plural } from '~/platform/text'
import { SEVERITIES } from '../../rules/rule'
import type { Report } from '../report'
import { changeLabels, ofSeverity } from '../summarize'
import { FindingCard } from './finding-card'
import { SEVERITY_STYLES } from './marks'
import { Part, printDetails } from './part'

/** Titles, markup and people's names never leave the site, so the reader is told where they are. */
function ledeOf({ findings }: Report) {
  const inPlugin = [
    findings.some(({ barriers }) => barriers?.length) &&
      'each barrier’s page title and markup, with a link that outlines it',
    findings.some(({ evidence }) => evidence.some((item) => /\[(name|email)\]/.test(item))) &&
      'the real path where a name is blanked',
  ].filter(Boolean)
  const lede = `${plural(findings.length, 'finding')}, the most urgent first.`
  return inPlugin.length > 0
    ? `${lede} The plugin’s screen in wp-admin shows ${inPlugin.join(', and ')}.`
    : lede
}

export function Findings({ report }: { report: Report }) {
  const [changes, print] = [changeLabels(report), printDetails(report)]
  const byId = new Map(report.findings.map((finding) => [finding.id, finding]))
  const { length } = report.findings
  return (
    <Part id="findings" lede={length ? ledeOf(report) : 'There are none.'}>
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
