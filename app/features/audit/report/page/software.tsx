import { plural } from '~/platform/text'
import { Table } from '~/ui/elements/table'
import type { Finding, Report, SoftwareVersion } from '../report'
import { anchorOf } from './finding-links'
import { Fold } from './fold'
import { NoSignInMark, SeverityMark } from './marks'
import { Part, PRINT_LIMITS } from './part'

const STATES: Record<SoftwareVersion['state'], string> = {
  vulnerable: 'Vulnerable',
  uncertain: 'Records may not apply',
  closed: 'Withdrawn from wordpress.org',
  outdated: 'Out of date',
  unknown: 'Latest release not known',
  current: 'Up to date',
}

const needsNothing = ({ state }: SoftwareVersion) => state === 'current' || state === 'unknown'

function SafeVersion({ row, hasFeed }: { row: SoftwareVersion; hasFeed: boolean }) {
  const { state, safe } = row
  if (state === 'closed') return 'Replace it'
  if (state === 'uncertain') return 'Ask its supplier'
  if (safe) return <strong className="font-semibold text-success">{safe}</strong>
  if (state === 'outdated' && !hasFeed) return 'Not checked'
  return state === 'vulnerable' ? <strong className="text-danger">None yet</strong> : 'None yet'
}

type StatusProps = { row: SoftwareVersion; finding?: Finding; hasFeed: boolean }

function Status({ row, finding, hasFeed }: StatusProps) {
  // The latest release can have a flaw too, so it is named only where there was no feed to ask.
  const latest = row.state === 'outdated' && !hasFeed && row.latest
  const flaws = finding?.vulnerabilities.filter(({ uncertain }) => !uncertain).length
  return (
    <span className="flex flex-wrap items-baseline gap-x-3 text-small font-normal text-muted">
      {finding && flaws ? (
        <>
          <SeverityMark severity={finding.severity} />
          <span>{plural(flaws, 'flaw')} </span>
          {finding.openToAnyone && <NoSignInMark />}
        </>
      ) : (
        STATES[row.state] + (latest ? `: the latest is ${latest}` : '')
      )}
    </span>
  )
}

function Name({ row, finding }: { row: SoftwareVersion; finding?: Finding }) {
  const about = [row.type !== 'core' && row.type, !row.active && 'not in use'].filter(Boolean)
  const name = (
    <span className="print:block print:truncate">
      <span
        className={finding && 'underline decoration-edge underline-offset-4 print:no-underline'}
      >
        {row.name}
      </span>{' '}
      <span className="text-small font-normal text-muted">{about.join(', ')}</span>
    </span>
  )
  if (!finding) return name
  return (
    <a
      href={`#${anchorOf(finding)}`}
      className="-my-2.5 flex min-h-11 items-center py-2.5 hover:text-accent print:m-0 print:min-h-0 print:p-0"
    >
      {name}
    </a>
  )
}

type TableProps = { report: Report; rows: SoftwareVersion[]; caption: string; hasTarget?: boolean }

function VersionTable({ report, rows, caption, hasTarget }: TableProps) {
  const findings = new Map(report.findings.map((finding) => [finding.id, finding]))
  const hasFeed = report.vulnerabilityData !== null
  return (
    <>
      <Table
        caption={caption}
        columns={[
          'Software',
          { label: 'Installed', className: 'w-[16%] xl:w-[12%] print:w-[9%]' },
          ...(hasTarget
            ? [{ label: 'Safe version', className: 'w-[17%] xl:w-[15%] print:w-[13%]' }]
            : []),
          { label: 'Status', className: 'w-[36%]' },
        ]}
        className="wrap-anywhere *:table-fixed [&_:is(th,td)]:align-baseline print:overflow-visible print:border-0 print:[&_:is(th,td)]:px-1 print:[&_:is(th,td)]:py-0.5"
      >
        <tbody>
          {rows.map((row, index) => {
            const finding = findings.get(row.finding ?? '')
            const isPrinted = index < PRINT_LIMITS.versionRows
            return (
              <tr key={index} className={isPrinted ? 'break-inside-avoid' : 'print:hidden'}>
                <th scope="row" className="print:font-medium">
                  <Name row={row} finding={finding} />
                </th>
                <td className="tabular-nums max-sm:basis-2/5">{row.installed || 'Not given'}</td>
                {hasTarget && (
                  <td className="tabular-nums max-sm:basis-2/5">
                    <SafeVersion row={row} hasFeed={hasFeed} />
                  </td>
                )}
                <td>
                  <Status row={row} finding={finding} hasFeed={hasFeed} />
                </td>
              </tr>
            )
          })}
        </tbody>
      </Table>
      {rows.length > PRINT_LIMITS.versionRows && (
        <p className="hidden text-muted print:block">
          {rows.length - PRINT_LIMITS.versionRows} more, all less urgent: see the online report.
        </p>
      )}
    </>
  )
}

export function Versions({ report }: { report: Report }) {
  const due = report.software.filter((row) => !needsNothing(row))
  const rest = report.software.filter(needsNothing)
  const lede = report.vulnerabilityData
    ? 'A safe version is the newest release that no known vulnerability covers.'
    : 'Known vulnerabilities were not checked, so we cannot call any version safe.'
  return (
    <Part id="versions" lede={due.length > 0 ? lede : 'We know of no update that is due.'}>
      {due.length > 0 && (
        <VersionTable report={report} rows={due} caption="Software that needs action" hasTarget />
      )}
      {rest.length > 0 && (
        <div className="mt-2 print:mt-1">
          <Fold label={`${rest.length.toLocaleString('en-US')} with no update that we know of`}>
            <VersionTable report={report} rows={rest} caption="Software with no known update" />
          </Fold>
        </div>
      )}
    </Part>
  )
}
