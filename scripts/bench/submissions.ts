// Stored audit requests a second, on an empty database and on one with 100,000 leads.
import { buffer } from 'node:stream/consumers'
import { setTimeout as sleep } from 'node:timers/promises'
import { seedLeads } from '../../dev/harness/seed-leads'
import { startSite, type Site } from '../../dev/harness/site'
import { median, target } from './support/figures'
import { load, submission } from './support/load'
import { rawGet } from './support/raw-get'

const ROUNDS = 3
const SECONDS = 8

const countStored = async (site: Site) =>
  Number((await site.sql('SELECT count(*) AS n FROM audit_requests'))[0]?.n)

/** How long a visitor on a new connection waits for the home page, in the middle of a run. */
async function newConnectionLatency(site: Site) {
  await sleep((SECONDS * 1000) / 2)
  const started = performance.now()
  await buffer(await rawGet(site.url, { agent: false }))
  return Math.round(performance.now() - started)
}

/** Each run has the machine to itself: the other site is stopped, with its outbox. */
async function measure(site: Site) {
  await site.sql('DELETE FROM outbox')
  await site.start()
  await load(site.url, [submission], 3)
  const before = await countStored(site)
  const [result, homeMs] = await Promise.all([
    load(site.url, [submission], SECONDS),
    newConnectionLatency(site),
  ])
  await site.stop()
  if ((await countStored(site)) - before < result.total)
    throw new Error('A submission was not stored')
  return { ...result, homeMs }
}

const [empty, full] = [await startSite(), await startSite()]
try {
  await seedLeads(full, 100_000)
  await Promise.all([empty.stop(), full.stop()])
  const rounds = []
  for (let round = 0; round < ROUNDS; round += 1) {
    await empty.sql('DELETE FROM leads')
    rounds.push({ empty: await measure(empty), full: await measure(full) })
  }
  const summary = (runs: Awaited<ReturnType<typeof measure>>[]) => ({
    perSecond: Math.round(median(runs.map(({ perSecond }) => perSecond))),
    p99Ms: median(runs.map(({ p99 }) => p99)),
    homeMs: median(runs.map(({ homeMs }) => homeMs)),
  })
  const [fresh, seeded] = [summary(rounds.map((r) => r.empty)), summary(rounds.map((r) => r.full))]
  console.table({ Empty: fresh, '100,000 leads': seeded })
  const share = seeded.perSecond / fresh.perSecond
  target(`${share.toFixed(2)} of the empty rate at 100,000 leads (0.8 or more)`, share >= 0.8)
} finally {
  await Promise.all([empty.close(), full.close()])
}
