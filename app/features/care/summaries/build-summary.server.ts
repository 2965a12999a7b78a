import { setImmediate } from 'node:timers/promises'
import { SEVERITIES, type Severity } from '~/features/audit/rules/rule'
import { db } from '~/platform/db/client.server'
import { readableUrl } from '~/platform/readable-host.server'
import { latestScanFirst } from '../reports/stored-report.server'
import { nameOf } from '../site-url'
import type { Customer, DueMonth } from './due-months.server'
import { endOf, startOf } from './month'
import { tally, type Entry, type SiteMonth, type Standing, type Summary } from './summary'

async function standingAt(siteId: string, time: Date): Promise<Standing | null> {
  const scan = await db().scanRecord.findFirst({
    where: { siteId, scannedAt: { lt: time } },
    orderBy: latestScanFirst,
  })
  if (!scan) return null
  const { scannedAt, grade: letter, score: points } = scan
  return { scannedAt: scannedAt.toISOString(), grade: points === null ? null : { letter, points } }
}

async function entriesOf(siteId: string, start: Date, end: Date) {
  const rows = await db().findingRecord.findMany({
    where: {
      siteId,
      openedAt: { lt: end },
      OR: [{ closedAt: null }, { closedAt: { gte: start } }],
    },
    omit: { content: true, seen: true },
    orderBy: [{ openedAt: 'asc' }, { title: 'asc' }],
  })
  const entries = rows.map((row): Entry => {
    const { title, closedAt, expectedAt } = row
    const entry = {
      title,
      severity: row.severity as Severity,
      openedAt: row.openedAt.toISOString(),
    }
    if (closedAt && closedAt < end) {
      const outcome = row.isFixed ? 'fixed' : 'dropped'
      return { ...entry, outcome, closedAt: closedAt.toISOString() }
    }
    if (!expectedAt || expectedAt >= end) return { ...entry, outcome: 'open' }
    // No name, so that erasing a person never has to rewrite a summary.
    const by = row.isExpectedByStaff ? 'staff' : 'team'
    const reason = row.expectedReason ?? ''
    return { ...entry, outcome: 'expected', expected: { reason, at: expectedAt.toISOString(), by } }
  })
  return entries.sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
}

async function siteMonth(site: DueMonth['sites'][number], month: string): Promise<SiteMonth> {
  const [start, end] = [startOf(month), endOf(month)]
  const scans = await db().scanRecord.findMany({
    where: { siteId: site.id, scannedAt: { gte: start, lt: end } },
    select: { scannedAt: true, isScheduled: true },
    orderBy: { scannedAt: 'asc' },
  })
  const entries = await entriesOf(site.id, start, end)
  return {
    name: readableUrl(nameOf(site)),
    figures: {
      scans: scans.length,
      scheduledScans: scans.filter(({ isScheduled }) => isScheduled).length,
      ...tally(entries, month),
    },
    scanDays: [...new Set(scans.map(({ scannedAt }) => scannedAt.getUTCDate()))],
    before: await standingAt(site.id, start),
    after: await standingAt(site.id, end),
    entries,
  }
}

const mostUrgentFirst = (a: SiteMonth, b: SiteMonth) =>
  b.figures.urgent - a.figures.urgent ||
  b.figures.open - a.figures.open ||
  a.name.localeCompare(b.name, 'en')

/** Works a month out from the scans and the ledger. Other requests get a turn between sites. */
export async function buildSummary(customer: Customer, due: DueMonth): Promise<Summary> {
  const { month } = due
  const sites: SiteMonth[] = []
  for (const site of due.sites) {
    sites.push(await siteMonth(site, month))
    await setImmediate()
  }
  const entries = sites.flatMap((site) => site.entries)
  const sum = (figure: 'scans' | 'scheduledScans') =>
    sites.reduce((total, { figures }) => total + figures[figure], 0)
  const tallyOf = (severity: Severity) =>
    tally(
      entries.filter((entry) => entry.severity === severity),
      month,
    )
  return {
    format: 1,
    month,
    organization: customer.name,
    preparedAt: new Date().toISOString(),
    total: { scans: sum('scans'), scheduledScans: sum('scheduledScans'), ...tally(entries, month) },
    severities: {
      critical: tallyOf('critical'),
      high: tallyOf('high'),
      medium: tallyOf('medium'),
      low: tallyOf('low'),
    },
    sites: sites.sort(mostUrgentFirst),
  }
}
