import { expect, test } from 'vitest'
import { staffClient } from '../../../dev/harness/admin'
import { seedLeads } from '../../../dev/harness/seed-leads'
import { siteForTest } from '../../support/use-site'

test('statistics are taken at the start, and again once the server has written much', async () => {
  const site = await siteForTest()
  async function analyzedLeads() {
    const [row] = await site.sql("SELECT stat FROM sqlite_stat1 WHERE idx = 'leads_searchable_idx'")
    return parseInt(row?.stat)
  }
  await site.stop()
  await seedLeads(site, 3)
  await site.start()
  await expect.poll(analyzedLeads, { timeout: 20_000 }).toBe(3)

  await seedLeads(site, 200)
  // A search has the server index the words of a hundred leads.
  await site.sql('UPDATE leads SET searchable = 0')
  await (await staffClient(site)).get('/admin?q=smith')
  await expect.poll(analyzedLeads, { timeout: 20_000 }).toBe(203)
})
