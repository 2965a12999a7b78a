import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import type { Report } from '../report'
import { CheckNames } from './check-names'
import { Part } from './part'
import { VulnerabilityList } from './vulnerability-list'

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
      {copyrights.map(({ notice, license, licenseUrl }) => (
        <p key={notice + license} className="text-small">
          <strong className="text-ink">{notice}</strong> {license}{' '}
          {licenseUrl && (
            <a href={licenseUrl} rel="noreferrer" className="link">
              {licenseUrl}
            </a>
          )}
        </p>
      ))}
    </>
  )
}

export function Sources({ report }: { report: Report }) {
  const passed = report.checks.filter(({ status }) => status === 'pass')
  return (
    <Part id="sources">
      <h3 className="mb-2 break-after-avoid text-subheading">
        {plural(passed.length, 'check')} passed
      </h3>
      <CheckNames checks={passed} />
      <h3 className="mt-8 mb-2 break-after-avoid text-subheading print:mt-5">Vulnerability data</h3>
      <div className="space-y-3 text-muted wrap-anywhere">
        <VulnerabilitySource {...report} />
      </div>
    </Part>
  )
}
