// A year of daily scans of a site that does not change, with the server's clock moving along.
import { connectedSite, planCustomer } from '../../tests/support/care'
import { startSite } from '../../tests/support/site'
import { target } from './support/figures'
import { nextDay, withProbe } from './support/probes'

const DAYS = 365
const MAX_BYTES = 1_000_000

const site = await startSite({ ...withProbe('next-day.js'), BACKUP_EVERY_HOURS: '0' })

async function measure() {
  const [row] = await site.sql(
    `SELECT (page_count - freelist_count) * page_size AS bytes,
       (SELECT count(*) FROM scans) AS scans, (SELECT count(*) FROM reports) AS reports,
       (SELECT count(*) FROM outbox WHERE kind LIKE 'care-%') AS alerts
     FROM pragma_page_count, pragma_freelist_count, pragma_page_size`,
  )
  return { ...row, bytes: Number(row?.bytes) }
}

try {
  const plugin = await connectedSite(site, await planCustomer(site), 'clinic.example')
  await plugin.scan()
  const first = await measure()
  for (let day = 1; day <= DAYS; day++) {
    const at = new Date(Date.now() + (await nextDay(site)))
    const { status } = await plugin.scan(undefined, at)
    if (status !== 201) throw new Error(`The scan of day ${day} was answered with ${status}`)
  }
  const last = await measure()
  console.table({ 'After the first scan': first, 'A year later': last })
  const added = last.bytes - first.bytes
  target(`${Math.round(added / 1000)} KB added in a year (under 1 MB)`, added < MAX_BYTES)
} finally {
  await site.close()
}
