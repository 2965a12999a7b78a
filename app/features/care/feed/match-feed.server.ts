import { setImmediate } from 'node:timers/promises'
import type { Finding } from '~/features/audit/report/report'
import { matchSoftware } from '~/features/audit/report/to-finding'
import type { SoftwareList } from '~/features/audit/rules/inventory'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import type { Site } from '~/platform/db/generated/client'
import { log } from '~/platform/logging/log.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { settings } from '~/platform/settings/settings.server'
import { SECOND } from '~/platform/time'
import { flawAlert } from '../alerts/alerts'
import { sendAlert, sitesBeside } from '../alerts/send-alert.server'
import { coverageOf, type CareSite } from '../coverage'
import { updateLedger } from '../findings/update-ledger.server'
import { feedSummary, withFeed, type Feed } from './feed-file.server'

const behind = (loadedAt: string) => ({ matchedFeed: { lt: loadedAt } })

async function nextBehind(loadedAt: string) {
  const select = { site: { select: { id: true, organizationId: true } } }
  return (await db().softwareList.findFirst({ where: behind(loadedAt), select }))?.site
}

async function matchSite(tx: Transaction, siteId: string, feed: Feed) {
  const { content } = await tx.softwareList.findUniqueOrThrow({ where: { siteId } })
  const list: SoftwareList = JSON.parse(content)
  const { findings, decided } = matchSoftware(list, await feed.advisoriesAbout(list.software))
  const rows = await tx.findingRecord.findMany({
    where: { siteId, closedAt: null, key: { startsWith: 'vulnerable-' } },
  })
  return updateLedger(tx, siteId, rows, {
    at: new Date(),
    findings,
    // The software is the same, so its record has left the feed.
    fateOf: ({ targets }) => (targets.some((it) => decided.has(it)) ? 'dropped' : 'open'),
  })
}

/** One transaction for an organization, so that it gets one mail, and gets it once. */
async function matchTogether(
  tx: Transaction,
  one: Pick<Site, 'id' | 'organizationId'>,
  feed: Feed,
) {
  const { loadedAt } = feed.summary
  const sites = await sitesBeside(tx, one, { softwareList: behind(loadedAt) })
  const affected: { site: CareSite; opened: Finding[] }[] = []
  for (const site of sites.filter((it) => coverageOf(it).isCovered)) {
    const { opened } = await matchSite(tx, site.id, feed)
    if (opened.length > 0) affected.push({ site, opened })
    await setImmediate()
  }
  const siteId = { in: sites.map(({ id }) => id) }
  await tx.softwareList.updateMany({ where: { siteId }, data: { matchedFeed: loadedAt } })
  await sendAlert(tx, flawAlert(affected))
  return { sites: sites.length, affected: affected.length }
}

async function matchAll(feed: Feed, stopping: AbortSignal) {
  const [total, started] = [{ sites: 0, affected: 0 }, performance.now()]
  while (!stopping.aborted) {
    const site = await nextBehind(feed.summary.loadedAt)
    if (!site) {
      const ms = Math.round(performance.now() - started)
      return log().info({ ...total, ms }, 'Vulnerability feed matched')
    }
    const { sites, affected } = await transact((tx) => matchTogether(tx, site, feed))
    total.sites += sites
    total.affected += affected
    await setImmediate()
  }
}

/** It polls, since `rampart feed` loads a feed from another process. */
export const matchFeedJob: Job = {
  name: 'match-feed',
  every: 2 * SECOND,
  async run(stopping) {
    const { DATA_DIR } = settings()
    const summary = await feedSummary(DATA_DIR)
    if (!summary || !(await nextBehind(summary.loadedAt))) return
    await withFeed(DATA_DIR, (feed) => matchAll(feed, stopping))
  },
}
