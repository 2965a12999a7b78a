// Today's build still holds, and shows, what each release stored. No test here changes anything.
import { parse } from 'csv-parse/sync'
import { TOTP } from 'otpauth'
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest'
import { RELEASED_COLUMNS } from '~/features/admin/export/columns.server'
import { privacyPage } from '../../../dev/harness/admin'
import { accountsIn } from '../../../dev/releases/fixture'
import { clientWith } from '../../../dev/releases/visitor'
import { isSignedIn, tryPassword } from '../accounts/steps'
import { factsIn } from './json-facts'
import { releases, useRelease } from './releases'
import { damagedRows, openReleased } from './rows'

// So that no mail is sent, and polling Polar cannot put back a subscription that was lost.
const NO_PROVIDERS = { POSTMARK_SERVER_TOKEN: '', POLAR_ACCESS_TOKEN: '' }

// Asking for an export is what sets these.
const VOLATILE = /^(exportedAt|lastSeenAt): /

const LASTING_LINKS = "'plugin-download', 'plugin-pairing', 'report', 'opt-out'"

const parseCsv = (text) => parse(text, { bom: true })

const mainText = ({ dom }) => dom.querySelector('main').text

describe.each(releases)('the data of $name', (release) => {
  const { manifest, responses } = release
  const { upgrade, restore } = useRelease(release)
  let site, staff

  beforeAll(async () => {
    site = await upgrade(NO_PROVIDERS)
    staff = clientWith(site, manifest.staff.cookies)
  })
  afterAll(() => site?.close())

  async function open(client, path) {
    const page = await client.get(path)
    expect(page.status, path).toBe(200)
    return page
  }

  test('no row is lost or changed', async () => {
    // Its own site, because even reading a page can extend a session.
    const untouched = await upgrade(NO_PROVIDERS)
    onTestFinished(untouched.close)
    await untouched.stop()
    const advice = 'If this is meant, declare it in deliberate-changes.ts'
    expect(await damagedRows(release, untouched), advice).toEqual([])
  })

  test('its backup restores, with both keys and every row but sessions and one-time links', async () => {
    const restored = await restore(NO_PROVIDERS)
    onTestFinished(restored.close)
    const released = await openReleased(release)
    const ended = await released(`
      SELECT 'sessions (' || id AS row FROM sessions
      UNION SELECT 'tokens (' || hash FROM tokens WHERE purpose NOT IN (${LASTING_LINKS})
      UNION SELECT 'outbox (' || id FROM outbox WHERE kind LIKE 'sign-in%' AND status = 'waiting'`)
    const isMeant = (line) =>
      /^(post_results|invitations) /.test(line) || ended.some(({ row }) => line.startsWith(row))
    expect((await damagedRows(release, restored)).filter((line) => !isMeant(line))).toEqual([])
    expect(await restored.sql('SELECT id FROM sessions')).toEqual([])

    const { email, totpKey } = manifest.staff
    const { client } = await tryPassword(restored, email, manifest.password)
    await client.post('/auth/verify', { code: new TOTP({ secret: totpKey }).generate() })
    await open(client, '/admin')
    const [{ cookies, path, shows }] = manifest.browsers
    expect((await open(clientWith(restored, cookies), path)).text).toContain(shows)
  })

  test('each lead is in the inbox, and its page has its answers and notes', async () => {
    const lists = [await open(staff, '/admin'), await open(staff, '/admin?status=spam')]
    const listed = lists.flatMap(({ dom }) => dom.querySelectorAll('main a[href^="/admin/leads/"]'))
    expect(listed.map(({ attributes }) => attributes.href).sort()).toEqual(
      Object.keys(responses.leadPages).sort(),
    )

    for (const [path, values] of Object.entries(responses.leadPages)) {
      const { dom } = await open(staff, path)
      const shown = dom.querySelectorAll('main dd, main li p').map(({ text }) => text)
      expect(shown, path).toEqual(expect.arrayContaining(values))
    }
  })

  test('search finds a lead by a word of its website', async () => {
    const { earlierEmail, earlierWebsite } = manifest.changedEmail
    const found = mainText(await open(staff, `/admin?q=${earlierWebsite}`))
    expect(found).toContain(earlierEmail)
    expect(found).not.toContain(manifest.audit.email)
  })

  test('the CSV begins with the released columns, in order, and has their cells', async () => {
    for (const [path, csv] of Object.entries(responses.csv)) {
      const released = parseCsv(csv)
      expect(released.length, path).toBeGreaterThan(1)
      const today = parseCsv((await open(staff, path)).text)
      expect(today.map((row) => row.slice(0, released[0].length))).toEqual(released)
    }
  })

  test('its CSV columns are pinned, so that a later one cannot come between them', () => {
    const [headings] = parseCsv(Object.values(responses.csv)[0])
    expect(RELEASED_COLUMNS.slice(0, headings.length)).toEqual(headings)
  })

  async function expectSameFacts(client, path, released) {
    const today = new Set(factsIn(JSON.parse((await open(client, path)).text)))
    const missing = factsIn(released).filter((fact) => !today.has(fact) && !VOLATILE.test(fact))
    expect(missing, path).toEqual([])
  }

  test("staff's export of each email has all that it had", async () => {
    for (const [email, released] of Object.entries(responses.staffExports)) {
      await expectSameFacts(staff, privacyPage(email, 'export'), released)
    }
  })

  test.each(accountsIn(manifest))(
    '$email is still signed in, and their download has all that it had',
    async ({ email, cookies }) => {
      const client = clientWith(site, cookies)
      expect(await isSignedIn(client)).toBe(true)
      await expectSameFacts(client, '/account/download', responses.accountExports[email])
    },
  )

  test('an account keeps the request from its earlier email', async () => {
    const { cookies, earlierWebsite } = manifest.changedEmail
    expect(mainText(await open(clientWith(site, cookies), '/account'))).toContain(earlierWebsite)
  })

  test.each(manifest.browsers)('a browser still has $holding', async ({ cookies, path, shows }) => {
    expect(mainText(await open(clientWith(site, cookies), path))).toContain(shows)
    expect((await clientWith(site, {}).get(path)).text).not.toContain(shows)
  })

  test.each(manifest.buyers)('$email sees their subscription', async ({ cookies, price }) => {
    const text = mainText(await open(clientWith(site, cookies), '/account'))
    expect(text).toContain(price)
    expect(text).toContain('Manage Billing')
  })

  test("the contact on someone else's order does not get its subscription", async () => {
    const page = await open(clientWith(site, manifest.otherContact.cookies), '/account')
    expect(mainText(page)).not.toContain('Manage Billing')
  })

  async function expectReport(client, path, released) {
    expect(JSON.parse((await open(client, `${path}/report.json`)).text), path).toMatchObject(
      released,
    )
    const text = mainText(await open(client, path))
    expect(released.findings).not.toHaveLength(0)
    const cells = parseCsv((await open(client, `${path}/report.csv`)).text)
      .flat()
      .join('\n')
    for (const { title, why, fix, evidence, barriers, vulnerabilities } of released.findings) {
      const records = vulnerabilities.map((record) => record.title)
      const facts = barriers?.length
        ? barriers.flatMap(({ place, selectors }) => [place, ...selectors])
        : evidence.flatMap((item) => item.split('\n'))
      for (const words of [title, why, fix, ...facts, ...records]) {
        expect(text, path).toContain(words)
        expect(cells, path).toContain(words)
      }
    }
    // A report that stores no method was graded by the first one, which counted upkeep.
    const { method } = released.grade
    expect(text).toContain(method ?? 'every finding takes a share of what is left')
    expect(text.includes('Not graded')).toBe(Boolean(method))
  }

  test('each report reads as released, for its owner and for staff', async () => {
    const owner = clientWith(site, manifest.audit.cookies)
    for (const id of manifest.audit.reportIds) {
      await expectReport(owner, `/account/reports/${id}`, responses.reports[id])
      await expectReport(staff, `/admin/reports/${id}`, responses.reports[id])
    }
  })

  test('the report link leads to the latest report, which is now in an account', async () => {
    const latest = Object.values(responses.reports).find(({ changes }) => changes)
    const { location } = await clientWith(site, {}).get(manifest.links.report)
    await expectReport(clientWith(site, manifest.audit.cookies), location, latest)
  })
})
