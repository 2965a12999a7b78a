// Times the inbox at 10,000 and 100,000 leads, and measures the memory that an export adds.
import { setTimeout as sleep } from 'node:timers/promises'
import { seedLeads } from '../../dev/harness/seed-leads'
import { startSite, type Site } from '../../dev/harness/site'
import { comparePages, pageTimer, type PageTimer } from './support/compare-pages'
import { residentMb, target } from './support/figures'
import { rawGet } from './support/raw-get'

const MAX_RATIO = 2
const MAX_EXPORT_MB = 80
const WARM_UP = 5
const STALL_MS = 10_000

async function viewsOf(site: Site, count: number) {
  const [deep] = await site.sql('SELECT * FROM leads ORDER BY id LIMIT 1 OFFSET ?', count / 10)
  const day = String(deep?.created_at).slice(0, 10)
  const older = `older=${Date.parse(String(deep?.created_at))}_${deep?.id}`
  return {
    'First page': '',
    'Page 90% of the way down': older,
    Overdue: 'status=overdue',
    Won: 'status=won',
    Spam: 'status=spam',
    'Rare source': 'source=callback',
    'Source and status, deep': `source=trial&status=lost&${older}`,
    'Old dates': `to=${day}`,
    'Search: an address': `q=${deep?.email}`,
    'Search: no match': 'q=xylophone',
    'Search: 1 lead in 100': 'q=smith',
    'Search: 1 lead in 20': 'q=zoe',
    'Search: every lead': 'q=example',
    'Search: two words': 'q=pat+ba',
    'Search with a filter, deep': `q=clinic&status=lost&${older}`,
  }
}

async function prepare(site: Site, count: number) {
  await seedLeads(site, count)
  // One lead in a hundred has paid.
  await site.sql('UPDATE leads SET paid_at = created_at WHERE rowid % 100 = 0')
  const views = Object.entries(await viewsOf(site, count))
  const paths = views.map(([view, query]) => [view, `/admin?${query}`])
  return pageTimer(site, Object.fromEntries(paths), 'href="/admin/leads/')
}

/** After a restart, so that the export cannot hide in a heap that earlier work has grown. */
async function measureExport(site: Site, large: PageTimer, stall: number) {
  await site.stop()
  await site.start()
  for (let round = 0; round < WARM_UP; round += 1) await large.time('First page')
  const before = residentMb(site.pid())
  let peak = before
  const sampler = setInterval(() => (peak = Math.max(peak, residentMb(site.pid()))), 100)

  const started = performance.now()
  const response = await rawGet(`${site.url}/admin/leads.csv`, {
    headers: { cookie: large.cookie },
  })
  await sleep(stall)
  let [bytes, lines] = [0, 0]
  for await (const chunk of response as AsyncIterable<Buffer>) {
    bytes += chunk.length
    lines += chunk.toString('latin1').split('\n').length - 1
  }
  clearInterval(sampler)

  const [inbox] = await site.sql('SELECT count(*) AS leads FROM leads WHERE NOT flagged')
  if (lines - 1 !== inbox?.leads) throw new Error(`Exported ${lines - 1} of ${inbox?.leads} leads`)
  return {
    Client: stall ? `Stalls for ${stall / 1000} s` : 'Reads at once',
    Leads: lines - 1,
    'File (MB)': Number((bytes / 1e6).toFixed(1)),
    Seconds: Number(((performance.now() - started) / 1000).toFixed(1)),
    'Added memory (MB)': Number((peak - before).toFixed(1)),
  }
}

const sites = [await startSite(), await startSite()] as const
try {
  const [small, large] = [await prepare(sites[0], 10_000), await prepare(sites[1], 100_000)]
  const slowest = await comparePages(small, large)

  const exports = []
  for (const stall of [0, STALL_MS]) exports.push(await measureExport(sites[1], large, stall))
  console.table(exports)

  const added = Math.max(...exports.map((run) => run['Added memory (MB)']))
  target(`${slowest} times as long at 100,000 leads (${MAX_RATIO} or less)`, slowest <= MAX_RATIO)
  target(`${added} MB added by an export (under ${MAX_EXPORT_MB})`, added < MAX_EXPORT_MB)
} finally {
  await Promise.all(sites.map((site) => site.close()))
}
