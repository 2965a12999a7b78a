import { buildReport } from '~/features/audit/report/build-report'
import { saysTheSame } from '~/features/audit/report/sameness'
import { softwareListOf } from '~/features/audit/rules/inventory'
import { factsOf } from '~/features/audit/rules/rule'
import type { Scan } from '~/features/audit/scan/payload'
import { settings } from '~/platform/settings/settings.server'
import { dayOf } from '~/platform/time'
import { liveConnection } from '../connection-state'
import type { CareSite } from '../coverage'
import { vulnerabilitiesFor } from '../feed/feed-file.server'
import { isSecret, type Credential } from './credential.server'
import { placeInHistory } from './scan-time.server'

/** The slow part of the intake, which needs no transaction. */
export async function judgeScan(credential: Credential, site: CareSite | null, scan: Scan) {
  const vulnerabilities = await vulnerabilitiesFor(settings().DATA_DIR, scan)
  const now = new Date()
  const isLive = isSecret(credential)
  const { scannedAt, previous, confirmedAt } = await placeInHistory(site?.id, scan, { now, isLive })
  const isConnected = Boolean(site && liveConnection(site))
  const report = buildReport(scan, {
    now,
    vulnerabilities,
    previous: previous?.report,
    confirmedAt,
    isConnected,
  })

  const isScheduled = isLive && Boolean(scan.scheduled)
  const facts = factsOf(scan, { vulnerabilities, today: dayOf(now) })
  return {
    report,
    scannedAt,
    isScheduled,
    previous: previous?.report,
    /** The report that stands for this scan too. Someone who scans by hand expects a new one. */
    sameAs: isScheduled && previous && saysTheSame(previous.report, report) ? previous.id : null,
    software: facts.has('extensions') ? softwareListOf(facts) : null,
  }
}

export type JudgedScan = Awaited<ReturnType<typeof judgeScan>>
