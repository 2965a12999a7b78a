import { strFromU8, unzipSync } from 'fflate'
import { expect, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { auditFields, prospectFields } from '../../../dev/harness/forms'
import { linkIn, waitForMail } from '../../../dev/harness/mail'
import { offerOn, postScan, requestAudit } from '../../../dev/harness/scans'
import { useSite } from '../../support/use-site'

const site = useSite({ SITE_NAME: 'Keep' })

async function configIn(zipPath) {
  const response = await fetch(site.url + zipPath)
  expect(Object.fromEntries(response.headers)).toMatchObject({
    'content-type': 'application/zip',
    'cache-control': 'no-store',
  })
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()))
  const entries = strFromU8(files['care-audit/config.php']).matchAll(/'(\w+)' => '(.*)'/g)
  return Object.fromEntries([...entries].map(([, key, value]) => [key, value]))
}

test.each([
  ['/audit', auditFields],
  ['/free-trial?stage=contact', prospectFields],
])('after %s, the page and the mail give zips paired to that request', async (path, newFields) => {
  const fields = newFields()
  const page = await createClient(site).submit(path, fields)
  const mailed = await createClient(site).get(
    linkIn(await waitForMail(site, fields.email), '/downloads/'),
  )

  for (const { dom } of [page, mailed]) {
    const { code, zipPath } = offerOn(dom)
    const config = await configIn(zipPath)
    expect(config).toMatchObject({ provider: 'Keep', url: site.url, recipient: fields.email })
    expect((await postScan(site, config.code)).status).toBe(201)
    expect((await postScan(site, code.toUpperCase())).status).toBe(201)
  }
  expect(
    await site.sql(
      'SELECT 1 FROM reports JOIN leads ON leads.id = lead_id WHERE email = ?',
      fields.email,
    ),
  ).toHaveLength(4)
})

test('with no request, the zip is the generic one', async () => {
  const { code, zipPath } = offerOn((await createClient(site).get('/free-trial-success')).dom)

  expect([code, zipPath]).toEqual([undefined, '/downloads/audit-plugin.zip'])
  expect(await configIn(zipPath)).toEqual({
    provider: 'Keep',
    url: site.url,
    code: '',
    recipient: '',
  })
})

test('a download link ends with its lifetime', async () => {
  const { zipPath } = await requestAudit(site)
  expect((await createClient(site).get(zipPath)).status).toBe(200)
  await site.sql(`UPDATE tokens SET expires_at = '2020-01-01T00:00:00.000+00:00'`)
  const response = await fetch(site.url + zipPath)

  expect(response.status).toBe(404)
  expect(await response.text()).toContain('This download link no longer works')
})
