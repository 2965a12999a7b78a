// A year of daily scans of a faulty site that does not change, with the server's clock moving along.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { DAY } from '../../app/platform/time'
import { databaseIn } from '../../dev/harness/database'
import { scanWith } from '../../dev/harness/scans'
import { startLocalServices } from '../local-services'
import { pastServer } from '../sample-customer/past-server'
import { becomeCustomer, connectSite, sendScan } from '../sample-customer/steps'
import { target } from './support/figures'

const DAYS = 365
const MAX_BYTES = 1_000_000

const folder = mkdtempSync(join(tmpdir(), 'storage-bench-'))
const { env, postmark, staffLink } = await startLocalServices(folder)
const site = { url: env.APP_URL, postmark }
const server = pastServer({ ...env, DATA_DIR: folder, BACKUP_EVERY_HOURS: '0' })

async function measure() {
  const counts = ['scans', 'reports', 'summaries'].map(
    (table) => `(SELECT count(*) FROM ${table}) AS ${table}`,
  )
  const [row] = await databaseIn(folder).sql(
    `SELECT (page_count - freelist_count) * page_size AS bytes, ${counts.join()}
     FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
  )
  return { ...row, bytes: Number(row?.bytes) }
}

const scanNow = () => ({ ...scanWith(), scanned_at: new Date().toISOString(), scheduled: true })

try {
  await server.start()
  const customer = await becomeCustomer(site, staffLink)
  const { secret } = await connectSite(site, customer, scanNow().site_url)
  await sendScan(site, secret, scanNow())
  const first = await measure()
  for (let day = 1; day <= DAYS; day++) {
    await server.moveClock(day * DAY)
    await sendScan(site, secret, scanNow())
  }
  // The year's summaries count too, and a start makes them.
  await server.stop()
  await server.start()
  await server.logged('Summaries are up to date')
  const last = await measure()

  console.table({ 'After the first scan': first, 'A year later': last })
  const added = last.bytes - first.bytes
  target(`${Math.round(added / 1000)} KB added in a year (under 1 MB)`, added < MAX_BYTES)
} finally {
  await server.stop()
  rmSync(folder, { recursive: true })
}
// The local services listen until the process ends.
process.exit()
