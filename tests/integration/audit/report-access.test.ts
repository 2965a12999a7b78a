import { expect, test } from 'vitest'
import { clientFor, createUser, sqlTime } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { postScan, requestAudit, scanWith } from '../../../dev/harness/scans'
import { useSite } from '../../support/use-site'

const site = useSite()

test('a report is private, needs no script, and keeps a hostile name as text', async () => {
  const name = '<script>alert(1)</script>'
  const scan = scanWith((signals) =>
    Object.assign(signals.extensions.items[0], { name, slug: name }),
  )
  const { report_url } = await postScan(site, (await requestAudit(site)).code, scan)
  const { headers, dom, text } = await createClient(site).get(report_url)

  expect(headers.get('Cache-Control')).toBe('no-store')
  expect(dom.querySelector('meta[name=robots]').attributes.content).toBe('noindex')
  expect(dom.querySelector('#finding-inactive-plugins').text).toContain(name)
  expect(text).not.toContain(name)
  expect(text).not.toContain('__remixContext')
  expect((await createClient(site).get('/audit')).text).toContain('__remixContext')
})

test('the account links to its reports, which open by id for nobody else', async () => {
  const { email, code } = await requestAudit(site)
  await postScan(site, code)
  const [{ id }] = await site.sql(
    'SELECT reports.id FROM reports JOIN leads ON leads.id = lead_id WHERE email = ?',
    email,
  )
  const as = async (options) => clientFor(site, await createUser(site, options))
  const owner = createClient(site)
  await owner.post('/auth', { email, password: (await createUser(site, { email })).password })
  expect((await owner.get('/account')).text).toContain(`href="/account/reports/${id}"`)
  const visitors = [
    [owner, 200],
    [await as({}), 404],
    [createClient(site), 303],
  ]

  for (const [client, status] of visitors) {
    for (const file of ['', '/report.json', '/report.csv']) {
      const response = await client.get(`/account/reports/${id}${file}`)
      expect([response.status, response.text.includes('Example Forms')]).toEqual([
        status,
        status === 200,
      ])
    }
  }
})

test('a link’s CSV is private, and ends with the link', async () => {
  const { code } = await requestAudit(site)
  const { report_url } = await postScan(site, code)
  const download = () => createClient(site).get(`${report_url}/report.csv`)

  expect(Object.fromEntries((await download()).headers)).toMatchObject({
    'content-type': 'text/csv; charset=utf-8',
    'cache-control': expect.stringContaining('no-store'),
    'x-robots-tag': 'noindex',
  })
  await site.sql(`UPDATE tokens SET expires_at = ? WHERE purpose = 'report'`, sqlTime(-1000))
  expect(await download()).toMatchObject({ location: new URL(report_url).pathname, text: '' })
})

test('the privacy page lists what the plugin collects, and what it never does', async () => {
  const { text } = (await createClient(site).get('/privacy')).dom.querySelector('main')

  expect(text).toContain('the names and versions of plugins and themes')
  expect(text).toContain('It sends no user names, email addresses, post text')
})
