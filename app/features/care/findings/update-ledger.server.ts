import type { Finding } from '~/features/audit/report/report'
import type { Transaction } from '~/platform/db/client.server'
import type { FindingRecord } from '~/platform/db/generated/client'
import { findingIn, isAlarming, revise, type Insight, type OpenFinding } from './ledger'

/** `dropped`: gone with no proof of a fix. `open`: not looked for this time. */
export type Fate = 'fixed' | 'dropped' | 'open'

/** What a scan, or a new feed, says of a site. */
export interface Observation extends Insight {
  at: Date
  findings: OpenFinding[]
  /** For an open finding that is not among those. */
  fateOf(finding: Finding): Fate
}

/** What people are to be told. */
export type Changes = { opened: Finding[]; fixed: Finding[] }

const columnsOf = (finding: OpenFinding) => ({
  severity: finding.severity,
  title: finding.title,
  content: JSON.stringify(finding),
})

/** Brings a site's open rows up to date. Queue the alert in the same transaction. */
export async function updateLedger(
  tx: Transaction,
  siteId: string,
  rows: FindingRecord[],
  { at, findings, fateOf, ...insight }: Observation,
): Promise<Changes> {
  const fresh = new Map(findings.map((finding) => [finding.id, finding]))
  const changes: Changes = { opened: [], fixed: [] }

  async function update(row: FindingRecord, now: OpenFinding) {
    const columns = columnsOf(now)
    if (columns.content === row.content && row.seen === '[]') return
    const { isNews, hasReturned, seen } = revise(row, now, insight)
    if (columns.content === row.content && row.seen === JSON.stringify(seen)) return
    if (isNews) changes.opened.push(now)
    const data = {
      ...columns,
      seen: JSON.stringify(seen),
      ...(hasReturned && { expectedAt: null }),
    }
    await tx.findingRecord.updateMany({ where: { id: row.id }, data })
  }

  async function close(row: FindingRecord) {
    const last = findingIn(row)
    const fate = last ? fateOf(last) : 'dropped'
    if (fate === 'open') return
    if (last && fate === 'fixed' && isAlarming(last) && !row.expectedAt) changes.fixed.push(last)
    const closedAt = at > row.openedAt ? at : row.openedAt
    const data = { closedAt, isFixed: fate === 'fixed', content: null, seen: '[]' }
    await tx.findingRecord.updateMany({ where: { id: row.id }, data })
  }

  for (const row of rows) {
    const now = fresh.get(row.key)
    fresh.delete(row.key)
    await (now ? update(row, now) : close(row))
  }
  const opened = [...fresh.values()]
  changes.opened.push(...opened.filter(isAlarming))
  if (opened.length > 0) {
    await tx.findingRecord.createMany({
      data: opened.map((finding) => ({
        siteId,
        key: finding.id,
        openedAt: at,
        ...columnsOf(finding),
      })),
    })
  }
  return changes
}
