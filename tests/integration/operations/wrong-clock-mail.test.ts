import { expect, test } from 'vitest'
import { sqlTime } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { waitForMail } from '../../../dev/harness/mail'
import { siteForTest } from '../../support/use-site'

test('mail that was sent under a fast clock uses up no budget and holds back no digest', async () => {
  const site = await siteForTest({ RATE_LIMIT_SCALE: '1' })
  await site.stop()
  const store = (count, status, budget, at) =>
    site.sql(
      `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
       INSERT INTO outbox (id, kind, recipient, subject, status, budget, created_at)
       SELECT hex(randomblob(16)), 'any', 'any@example.com', 'Earlier', ?, ?, ? FROM n`,
      ...[count, status, budget, at],
    )
  const nextYear = sqlTime(365 * 86_400_000)
  await store(90, 'sent', 'leads', nextYear)
  await store(1, 'sent', 'digests', nextYear)
  await store(1, 'deferred', null, sqlTime())

  await site.start()
  const request = auditFields()
  expect((await createClient(site).submit('/audit', request)).status).toBeLessThan(400)
  await waitForMail(site, request.email)
  await waitForMail(site, 'owner@example.com', 'Digest of 1 notification')
})
