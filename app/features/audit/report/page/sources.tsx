import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import type { Report } from '../report'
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
      <p className="mt-5 text-small text-muted print:mt-2">
        <strong className="text-ink">How the grade works.</strong> {report.grade.method}
      </p>
      <h3 className="mt-8 mb-2 break-after-avoid text-subheading print:mt-3 print:mb-0">
        Vulnerability data
      </h3>
      <div className="space-y-3 text-muted wrap-anywhere print:space-y-1">
        <VulnerabilitySource {...report} />
      </div>
    </Part>
  )
}
