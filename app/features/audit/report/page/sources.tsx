import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import type { Grade, Report } from '../report'
import { CheckNames, ChecksChart } from './check-results'
import { Fold } from './fold'
import { Part } from './part'
import { Copyrights, VulnerabilityList } from './vulnerability-list'

function VulnerabilitySource({ vulnerabilityData, standingVulnerabilities, copyrights }: Report) {
  if (!vulnerabilityData) return <p>None was loaded, so known vulnerabilities were not checked.</p>
  const { source, records, dataDate } = vulnerabilityData
  return (
    <>
      <p>
        {source}: {plural(records, 'record')}, the newest from {formatDate(dataDate)}.
      </p>
      {standingVulnerabilities.length > 0 && (
        <div>
          <p>
            These apply to every release of WordPress. No update removes them, so they are not
            graded.
          </p>
          <VulnerabilityList vulnerabilities={standingVulnerabilities} />
        </div>
      )}
      <Copyrights copyrights={copyrights} />
    </>
  )
}

/** The first release's reports do not store their method, and this is the one that graded them. */
const FIRST_METHOD =
  'Security and accessibility each start at 100, and every finding takes a share of what is left: critical\u00a035%, high\u00a010%, medium\u00a03%, low\u00a01%. The lower of the two is the grade: A from 90, B from 80, C from 70, D from 60, otherwise F. What could not be checked costs nothing.'

function GradingMethod({ method = FIRST_METHOD }: Grade) {
  return (
    <p className="mt-5 text-small text-muted print:mt-2">
      <strong className="text-ink">How the grade works.</strong> {method}
    </p>
  )
}

export function Sources({ report }: { report: Report }) {
  const passed = report.checks.filter(({ status }) => status === 'pass')
  return (
    <Part id="sources">
      <ChecksChart checks={report.checks} />
      {passed.length > 0 && (
        <div className="mt-2 print:mt-1">
          <Fold label={`${plural(passed.length, 'check')} passed`}>
            <CheckNames checks={passed} />
          </Fold>
        </div>
      )}
      <GradingMethod {...report.grade} />
      <h3 className="mt-8 mb-2 break-after-avoid text-subheading print:mt-3 print:mb-0">
        Vulnerability data
      </h3>
      <div className="space-y-3 text-muted wrap-anywhere print:space-y-1">
        <VulnerabilitySource {...report} />
      </div>
    </Part>
  )
}
