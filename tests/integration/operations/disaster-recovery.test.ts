import { expect, test } from 'vitest'
import { createUser, totpCode } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { auditFields, contactFields } from '../../../dev/harness/forms'
import { waitForMail } from '../../../dev/harness/mail'
import { postScan, requestAudit } from '../../../dev/harness/scans'
import { scratchFolder } from '../../support/scratch'
import { siteForTest } from '../../support/use-site'

test('a backup taken during writes brings the whole site back in an empty folder', async () => {
  const site = await siteForTest()
  const user = await createUser(site, { totp: true })
  const { report_url } = await postScan(site, (await requestAudit(site)).code)
  const report = (await createClient(site).get(`${report_url}/report.json`)).text
  expect(JSON.parse(report).findings).not.toHaveLength(0)

  // Its mail is still waiting, encrypted, and its receipt is in a signed cookie.
  site.postmark.fault = 'error'
  const visitor = createClient(site)
  const request = auditFields()
  await visitor.submit('/audit', request)

  const acknowledged: string[] = []
  let isWriting = true
  const writers = Array.from({ length: 3 }, async () => {
    while (isWriting) {
      const fields = contactFields()
      expect((await createClient(site).post('/contact', fields)).status).toBe(303)
      acknowledged.push(fields.email)
    }
  })
  await expect.poll(() => acknowledged.length).toBeGreaterThan(10)
  const before = [...acknowledged]
  const file = (await site.run(['backup'])).stdout.trim()
  expect(acknowledged.length).toBeGreaterThan(before.length + 3)
  isWriting = false
  await Promise.all(writers)
  await site.stop()

  const DATA_DIR = await scratchFolder()
  expect((await site.run(['restore', file], { DATA_DIR })).code).toBe(0)
  const restored = await siteForTest({ DATA_DIR })

  const rows = await restored.sql('SELECT email FROM leads JOIN enquiries USING (id, email)')
  expect(rows.map(({ email }) => email)).toEqual(expect.arrayContaining(before))
  const reportPath = new URL(report_url).pathname
  expect((await createClient(restored).get(reportPath)).status).toBe(200)
  expect((await createClient(restored).get(`${reportPath}/report.json`)).text).toBe(report)
  await waitForMail(restored, request.email)
  expect((await visitor.get(`${restored.url}/audit?stage=received`)).text).toContain(request.email)

  const browser = createClient(restored)
  const { location } = await browser.post('/auth', { email: user.email, password: user.password })
  expect(location).toMatch(/^\/auth\/verify/)
  expect((await browser.get('/account')).location).toMatch(/^\/auth\?/)
  await browser.post(location ?? '', { code: totpCode(user.totpKey) })
  expect((await browser.get('/account')).text).toContain(user.email)
})
