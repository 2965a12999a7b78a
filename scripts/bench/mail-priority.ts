// How long a sign-in link takes to reach Postmark while 50,000 other mails are waiting.
import { setTimeout as sleep } from 'node:timers/promises'
import { createUser, sqlTime } from '../../dev/harness/accounts'
import { createClient } from '../../dev/harness/client'
import { auditFields } from '../../dev/harness/forms'
import { seedWaitingMail } from '../../dev/harness/seed-mail'
import { startSite } from '../../dev/harness/site'
import { median, target } from './support/figures'

const WAITING = 50_000
const POSTMARK_MS = 400
const LINKS = 9
const MAX_MS = 2000

const site = await startSite({ POSTMARK_SERVER_TOKEN: '', BACKUP_EVERY_HOURS: '0' })

/** From the post until Postmark has accepted the mail. */
async function timeLink(email: string) {
  const started = performance.now()
  const posted = createClient(site).post('/auth/link', { email })
  const elapsed = () => Math.round(performance.now() - started)
  while (!site.postmark.messages.some(({ To }) => To === email) && elapsed() < 60_000)
    await sleep(10)
  const ms = elapsed()
  await posted
  return ms
}

/** The first link is asked for as soon as the site listens. */
async function measure(dueAt: string) {
  const emails = []
  for (let n = 0; n < LINKS; n += 1) emails.push((await createUser(site)).email)
  await site.sql("DELETE FROM outbox WHERE id LIKE 'waiting-%'")
  await seedWaitingMail(site, WAITING, dueAt)
  site.postmark.messages.length = 0
  await site.start(site.postmark.settings)
  const times = []
  for (const email of emails) times.push(await timeLink(email))
  await site.stop()
  return {
    'First (ms)': times[0],
    'Median (ms)': median(times),
    'Slowest (ms)': Math.max(...times),
    'Others sent meanwhile': site.postmark.messages.length - LINKS,
  }
}

try {
  // Held, so that its body is there to copy in each round.
  await createClient(site).post('/audit', auditFields({ k7q: 'x' }))
  await site.stop()
  site.postmark.delayMs = POSTMARK_MS
  const runs = { Due: await measure(sqlTime()), 'Backing off': await measure(sqlTime(600_000)) }
  console.table(runs)
  const slowest = Math.max(...Object.values(runs).map((run) => run['Slowest (ms)']))
  target(`${slowest} ms for the slowest sign-in link (under ${MAX_MS})`, slowest < MAX_MS)
} finally {
  await site.close()
}
