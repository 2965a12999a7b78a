// Exports and erases people among 100,000 leads, 5,000 reports and 50,000 unsent mails.
import { setTimeout as sleep } from 'node:timers/promises'
import { clientFor, createUser, PASSWORD } from '../../dev/harness/accounts'
import { privacyPage } from '../../dev/harness/admin'
import { auditFields } from '../../dev/harness/forms'
import { offerOn, postScan } from '../../dev/harness/scans'
import { seedHistory } from '../../dev/harness/seed-history'
import { seedLeads } from '../../dev/harness/seed-leads'
import { startSite } from '../../dev/harness/site'
import { longestHold, WATCH_EVENT_LOOP } from './support/event-loop'
import { residentMb, target } from './support/figures'
import { rawGet } from './support/raw-get'

const MAX_HOLD_MS = 100
const MAX_ADDED_MB = 80

const site = await startSite({
  ...WATCH_EVENT_LOOP,
  // So that the mail stays unsent, and no backup runs beside the measurement.
  POSTMARK_SERVER_TOKEN: '',
  BACKUP_EVERY_HOURS: '0',
})

async function personWithReport() {
  const user = await createUser(site)
  const client = await clientFor(site, user)
  const page = await client.submit('/audit', auditFields({ email: user.email }))
  await postScan(site, offerOn(page.dom).code)
  return { ...user, client }
}

type Client = Awaited<ReturnType<typeof clientFor>>

async function download({ cookies }: Client, path: string) {
  const cookie = [...cookies].map((pair) => pair.join('=')).join('; ')
  const response = await rawGet(site.url + path, { headers: { cookie } })
  let bytes = 0
  for await (const chunk of response as AsyncIterable<Buffer>) bytes += chunk.length
  if (response.statusCode !== 200) throw new Error(`${path} answered ${response.statusCode}`)
  return `${(bytes / 1e6).toFixed(1)} MB`
}

async function erase(staff: Client, email: string) {
  const { dom } = await staff.submit(privacyPage(email), { confirmation: email })
  const notice = dom.querySelector('[data-notice]')?.getAttribute('data-text') ?? ''
  if (!notice.includes('1 account')) throw new Error(`Not erased: ${notice}`)
  return notice.replace(/ and .*/, '')
}

/** After a restart, so that it cannot hide in a heap that earlier work has grown. */
async function measure(name: string, staff: Client, work: () => Promise<string>) {
  await site.stop()
  await site.start()
  // The first request for a page compiles it, which is no cost of the work.
  for (let round = 0; round < 3; round += 1) await staff.get(privacyPage('nobody@example.com'))
  await sleep(2000)
  await longestHold(site)
  const before = residentMb(site.pid())
  let peak = before
  const sampler = setInterval(() => (peak = Math.max(peak, residentMb(site.pid()))), 250)
  const started = performance.now()
  const result = await work().finally(() => clearInterval(sampler))
  return {
    Work: name,
    Result: result,
    Seconds: Number(((performance.now() - started) / 1000).toFixed(1)),
    'Longest hold (ms)': Math.round(await longestHold(site)),
    'Added memory (MB)': Math.round(Math.max(peak, residentMb(site.pid())) - before),
  }
}

try {
  const staff = await clientFor(site, await createUser(site, { staff: true }))
  const [ordinary, heavy, leaver] = [
    await personWithReport(),
    await personWithReport(),
    await personWithReport(),
  ]
  await seedHistory(site, heavy, { leads: 1000, reports: 4000 })
  await seedHistory(site, leaver, { leads: 1000, reports: 1000 })
  await site.sql(`WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 50000)
    INSERT INTO outbox (id, kind, recipient, subject, body, next_attempt_at, created_at)
    SELECT 'unsent-' || i, kind, 'someone' || i || '@example.org', subject, body, next_attempt_at, created_at
    FROM n, (SELECT * FROM outbox WHERE kind = 'audit-confirmation' ORDER BY id DESC LIMIT 1)`)
  await seedLeads(site, 98_000)

  const runs = [
    await measure('Export, 1 report', staff, () =>
      download(staff, privacyPage(ordinary.email, 'export')),
    ),
    await measure('Export, 4,000 reports', staff, () =>
      download(heavy.client, '/account/download'),
    ),
    await measure('Review, 4,000 reports', staff, () => download(staff, privacyPage(heavy.email))),
    await measure('Erasure, 1 report', staff, () => erase(staff, ordinary.email)),
    await measure('Erasure, 4,000 reports', staff, () => erase(staff, heavy.email)),
    await measure('Own deletion, 1,000 reports', staff, async () => {
      const { location } = await leaver.client.post('/account/delete', {
        password: PASSWORD,
        understood: 'on',
      })
      if (location !== '/') throw new Error('The account was not deleted')
      return 'Deleted'
    }),
  ]
  console.table(runs)

  const hold = Math.max(...runs.map((run) => run['Longest hold (ms)']))
  const added = Math.max(...runs.map((run) => run['Added memory (MB)']))
  target(`${hold} ms the longest hold of the event loop (under ${MAX_HOLD_MS})`, hold < MAX_HOLD_MS)
  target(`${added} MB added (under ${MAX_ADDED_MB})`, added < MAX_ADDED_MB)
} finally {
  await site.close()
}
