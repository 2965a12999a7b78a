import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { reportAt, requestAudit } from '../../../dev/harness/scans'
import * as wp from '../../../dev/wordpress'
import { useSite } from '../../support/use-site'

describe.skipIf(wp.lacksWordPress())('the generic plugin, with JavaScript off', () => {
  const site = useSite()
  let wordpress, admin, audit

  const reports = () =>
    site.sql('SELECT 1 FROM reports JOIN leads ON leads.id = lead_id WHERE email = ?', audit.email)

  const editBody = (edit) =>
    wordpress.configure(
      {},
      `add_filter('http_request_args', fn ($args, $url) =>
        strpos($url, '/api/scans') ? ['body' => ${edit}] + $args : $args, 10, 2);`,
    )

  beforeAll(async () => {
    wordpress = await wp.startWordPress()
    const zip = await fetch(`${site.url}/downloads/audit-plugin.zip`)
    await wordpress.installPlugin(new Uint8Array(await zip.arrayBuffer()))
    admin = await wp.signIn(wordpress)
  })
  beforeEach(async () => {
    await wordpress.reset()
    audit = await requestAudit(site)
    await admin.scan('Agree to scan, but let me read it first', { code: audit.code })
  })
  afterAll(() => wordpress?.stop())

  test('sends us nothing while the scan waits to be read', () => {
    const hosts = new Set(wordpress.requestsByPlugin().map(({ url }) => new URL(url).host))
    expect([...hosts].sort()).toEqual([
      new URL(wordpress.url).host,
      'api.wordpress.org',
      'downloads.wordpress.org',
    ])
  })

  test('says when the pairing code is unknown, and takes another', async () => {
    await admin.scan('Agree to scan, but let me read it first', { code: 'f'.repeat(40) })
    await admin.press('Agree and send')
    expect(admin.text()).toContain('The results were not delivered. The pairing code is not one')
    expect(admin.screen.querySelector('.care-audit-code').hasAttribute('open')).toBe(true)

    await admin.press('Use this code', { code: audit.code })
    expect(admin.text()).not.toContain('not delivered')
    await admin.press('Agree and send')
    expect(await reports()).toHaveLength(1)
  })

  test.each([
    [`substr($args['body'], 0, 500)`, 'The scan is not valid JSON'],
    [`str_replace('"format": 1', '"format": 2', $args['body'])`, 'The scan is in format 2'],
    [`$args['body'] . str_repeat(' ', 6e6)`, 'The limit is 5 MB'],
  ])('shows why %s was refused', async (edit, words) => {
    editBody(edit)
    await admin.press('Agree and send')

    expect(admin.text()).toContain(words)
    expect(await reports()).toEqual([])
  })

  test('where it cannot call out, saves a file that our upload form takes', async () => {
    wordpress.configure(
      {},
      `add_filter('pre_http_request', fn () => new WP_Error('down', 'No route'));`,
    )
    await admin.press('Agree and send')
    expect(admin.text()).toContain('This site could not reach Rampart: No route')

    const body = new FormData()
    body.set('scan', await (await admin.submit('Save as a file')).blob(), 'audit-scan.json')
    const { location } = await createClient(site).send('/audit/upload', { method: 'POST', body })
    expect((await reportAt(site.url + location)).siteUrl).toBe(`${wordpress.url}/`)
  })

  test('shows who a newly typed code is for before it saves a file with it', async () => {
    const { code } = await requestAudit(site)
    await admin.press('Save as a file', { code })
    expect(admin.text()).toContain('then choose Save as a file')
    expect(admin.text()).toContain(`ends in ${code.slice(-4)}`)

    expect((await (await admin.submit('Save as a file')).json()).pairing_code).toBe(code)
  })

  test('sends exactly what it showed, and links to the report', async () => {
    const shown = admin.payload()
    await admin.press('Agree and send')

    expect(wordpress.requestsByPlugin().at(-1).body).toBe(shown)
    const { href } = admin.screen.querySelector('.care-audit a.button').attributes
    expect((await reportAt(href)).siteUrl).toBe(`${wordpress.url}/`)
  })

  test('a second scan shows what was fixed and what is new', async () => {
    await admin.press('Agree and send')
    wordpress.configure({ DISALLOW_FILE_EDIT: true, WP_ALLOW_REPAIR: true })
    await admin.scan('Agree, scan and send')

    const { href } = admin.screen.querySelector('.care-audit a.button').attributes
    expect((await reportAt(href)).changes).toMatchObject({
      fixed: [{ id: 'file-editing' }],
      new: [{ id: 'repair-page' }],
    })
    expect(wordpress.pluginErrors()).toEqual([])
  })
})
