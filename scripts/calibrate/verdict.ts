import type { Report } from '../../app/features/audit/report/report'
import type { Scan } from '../../app/features/audit/scan/payload'
import type { Expected } from './folder'

/** The groups that say something is wrong with the site's files, which an honest site must pass. */
export const ALARM_GROUPS = ['malware', 'integrity', 'exposure']

/** Line by line, so that one true line does not excuse the rest of its finding. */
export function unexpectedAlarms({ findings }: Pick<Report, 'findings'>, expected: Expected) {
  return findings
    .filter(({ group }) => ALARM_GROUPS.includes(group))
    .filter(({ severity }) => severity === 'critical' || severity === 'high')
    .flatMap(({ check, severity, title, evidence, omitted }) => {
      const isTrue = (line: string) =>
        expected.some((entry) => entry.check === check && line.includes(entry.evidence))
      const lines = (evidence.length > 0 ? evidence : [title]).filter((line) => !isTrue(line))
      if (omitted > 0) lines.push(`${omitted} more that the report does not list`)
      return lines.map((line) => `${severity} ${check}: ${line}`)
    })
}

/** A collector that broke raises no alarm, which must not count as a clean result. */
export const unreadSignals = ({ signals }: Scan) =>
  Object.entries(signals)
    .filter(([, signal]) => signal?.unavailable)
    .map(([name, signal]) => `${name} was not read (${signal?.unavailable})`)
