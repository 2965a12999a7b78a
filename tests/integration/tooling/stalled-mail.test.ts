import { expect, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { outboxDrained } from '../../../dev/harness/mail'
import { siteForTest } from '../../support/use-site'

test('waiting for the outbox fails when mail stalls, and names the mail', async () => {
  const site = await siteForTest()
  site.postmark.fault = 'error'
  await createClient(site).post('/audit', auditFields())
  await expect(outboxDrained(site, 200)).rejects.toThrow(/stalled.*audit-confirmation/)
})
