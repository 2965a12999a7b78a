// Lives through three months as a customer, so that the demo has something to show.
import { existsSync } from 'node:fs'
import { rm, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { DAY, HOUR, MINUTE } from '../../app/platform/time'
import { PASSWORD } from '../../dev/harness/accounts'
import { databaseIn } from '../../dev/harness/database'
import type { LocalServices } from '../local-services'
import { waitFor } from '../release-fixture/steps'
import { faultsOn, SITES, TODAY, type SampleSite } from './history'
import { pastServer } from './past-server'
import { scanOf } from './scans'
import { becomeCustomer, connectSite, EMAIL, markExpected, sendScan, staySignedIn } from './steps'

type Server = ReturnType<typeof pastServer>

const offsetOf = (day: number) => (day - TODAY) * DAY - 10 * MINUTE

/** A month is summarized an hour after its end. */
const openMonth = () => new Date(Date.now() - HOUR).getUTCMonth()

async function liveThroughHistory({ env, postmark, staffLink }: LocalServices, server: Server) {
  const site = { url: env.APP_URL, postmark }
  const { sql } = databaseIn(env.DATA_DIR)
  const mailSent = () =>
    waitFor('the outbox to empty', async () => {
      return (await sql("SELECT 1 FROM outbox WHERE status = 'waiting'")).length === 0
    })

  const customer = await becomeCustomer(site, staffLink)
  const connected = new Map<SampleSite, { path: string; secret: string }>()

  async function spendDay(sample: SampleSite, day: number) {
    const { url, joins, expected } = sample
    if (day === joins || day === expected?.day) await staySignedIn(customer)
    const plugin = connected.get(sample) ?? (await connectSite(site, customer, url))
    connected.set(sample, plugin)
    await sendScan(site, plugin.secret, scanOf(url, faultsOn(sample, day), day > joins))
    if (day === expected?.day) await markExpected(customer, plugin.path, expected)
  }

  for (let day = 0; day <= TODAY; day++) {
    const month = openMonth()
    await server.moveClock(offsetOf(day))
    if (openMonth() !== month) {
      // Jobs wait in real time, but each also runs at a start.
      await server.stop()
      await server.start()
      await server.logged('Summaries are up to date')
    }
    const sites = SITES.filter(({ joins }) => joins <= day)
    for (const sample of sites) await spendDay(sample, day)
    await mailSent()
  }
}

async function hasSampleCustomer(dataDir: string) {
  if (!existsSync(join(dataDir, 'app.db'))) return false
  const rows = await databaseIn(dataDir).sql('SELECT 1 FROM users WHERE email = ?', EMAIL)
  return rows.length > 0
}

/** Does nothing if the sample is there already. Returns what to tell whoever runs the demo. */
export async function seedSampleCustomer(services: LocalServices) {
  const { DATA_DIR, APP_URL } = services.env
  const unfinished = join(DATA_DIR, 'sample-unfinished')

  if (!(await hasSampleCustomer(DATA_DIR))) {
    console.log('Seeding the sample customer’s three months. This takes up to a minute.')
    // The chat refuses a signature that is dated in the past.
    const server = pastServer({ ...services.env, NOTIFY_WEBHOOK_URL: '' })
    try {
      await server.moveClock(offsetOf(0))
      await server.start()
      await writeFile(unfinished, '')
      await liveThroughHistory(services, server)
      await rm(unfinished)
    } finally {
      await server.stop()
      await server.moveClock(0)
    }
  }
  return [
    `The sample customer signs in at ${APP_URL}/auth?returnTo=/account/sites`,
    `Email:       ${EMAIL}`,
    `Password:    ${PASSWORD}`,
    ...(existsSync(unfinished)
      ? [`Its seeding was cut short. For its whole history, delete ${DATA_DIR} and run this again.`]
      : []),
  ].join('\n')
}
