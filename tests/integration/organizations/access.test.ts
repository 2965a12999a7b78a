// Links, codes and cookies give no more than their holder's place on a team does.
import { strFromU8, unzipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { clientFor, createUser, PASSWORD, sqlTime } from '../../../dev/harness/accounts'
import { staffClient } from '../../../dev/harness/admin'
import { detailsFields, reachReview } from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { linkIn, mailTo, newEmail, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { offerOn, postScan, reportAt, scanWith } from '../../../dev/harness/scans'
import { clientWith } from '../../../dev/releases/visitor'
import { addSite, callConnection, connectPlugin, planCustomer } from '../../support/care'
import {
  acceptInvitation,
  addMember,
  auditSite,
  befall,
  buyPlan,
  changeTeam,
  deleteAccount,
  mainText,
  newCustomer,
} from '../../support/customers'
import { useSite } from '../../support/use-site'
import { linkAfter, newEmailLink, tryPassword } from '../accounts/steps'

const site = useSite()

const signedOut = (path) => createClient(site).get(path)
const codeAt = async (link) => offerOn((await signedOut(link)).dom).code
const scanOf = (host) => ({ ...scanWith(), site_url: `https://${host}/` })

const mailedLink = async ({ email }, matching, path) =>
  linkIn(await waitForMail(site, email, matching), path)

/** A link and the code that it gave are both dead. */
async function expectEnded({ link, code }) {
  expect((await signedOut(link)).status).toBe(404)
  expect((await callConnection(site, code, 'connect', 'https://any.example/')).status).toBe(401)
}

async function configAt(zipPath) {
  const zip = await (await fetch(new URL(zipPath, site.url))).arrayBuffer()
  return strFromU8(unzipSync(new Uint8Array(zip))['care-audit/config.php'])
}

describe('a plugin link', () => {
  test.each([
    ['is removed', (owner, other) => changeTeam(owner, 'remove', other)],
    ['leaves', (_, other) => changeTeam(other, 'remove', other)],
    ['deletes their account', (_, other) => deleteAccount(other)],
  ])('in a welcome ends when its owner %s, and a colleague’s stays', async (_, go) => {
    const owner = await newCustomer(site)
    const other = await addMember(site, owner)
    await changeTeam(owner, 'make-owner', other)
    await buyPlan(site, owner)
    const [ours, link] = await Promise.all(
      [owner, other].map((one) => mailedLink(one, 'Welcome', '/downloads/')),
    )
    const code = await codeAt(link)
    const plugin = await connectPlugin(site, code, 'https://theirs.example/')

    await go(owner, other)
    await expectEnded({ link, code })
    expect((await connectPlugin(site, await codeAt(ours), 'https://ours.example/')).status).toBe(
      200,
    )
    // The site stays connected, and its secret opens no report.
    const { status, report_url } = await plugin.scanByHand()
    expect([status, (await signedOut(report_url)).location]).toEqual([
      201,
      expect.stringMatching(/^\/auth/),
    ])
  })

  test.each([
    ['is removed', (owner, member) => changeTeam(owner, 'remove', member)],
    ['deletes their account', (_, member) => deleteAccount(member)],
  ])('of a request in a member’s name ends when that member %s', async (_, go) => {
    const owner = await newCustomer(site)
    const member = await addMember(site, owner)
    await owner.client.post('/audit', auditFields({ email: member.email }))
    const link = await mailedLink(member, 'audit request', '/downloads/')
    const code = await codeAt(link)
    await go(owner, member)
    await expectEnded({ link, code })
  })

  test('of a member’s audit ends with them, also after an order has taken the site over', async () => {
    const member = await newCustomer(site)
    const owner = await newCustomer(site)
    const audit = await auditSite(site, createClient(site), member.email, 'taken.example')
    const link = await mailedLink(member, 'audit request', '/downloads/')
    await owner.client.post('/account/team', { email: member.email })
    await acceptInvitation(member)
    const { leadId } = await buyPlan(site, owner, { email: member.email })
    const orderCode = await codeAt(await mailedLink(owner, 'Welcome', '/downloads/'))
    await connectPlugin(site, orderCode, 'https://taken.example/')
    expect(await site.sql("SELECT lead_id FROM sites WHERE url LIKE '%//taken.%'")).toEqual([
      { lead_id: leadId },
    ])

    await changeTeam(owner, 'remove', member)
    await expectEnded({ link, code: audit.code })
    expect((await member.client.get(audit.link)).status).toBe(404)
    expect((await owner.client.get(audit.link)).status).toBe(200)
  })

  test('from the receipt of a deleted member reaches none of the team’s sites', async () => {
    const owner = await planCustomer(site)
    const member = await addMember(site, owner)
    await auditSite(site, member.client, newEmail(), 'receipt.example')
    const receipt = clientWith(site, { audit: member.client.cookies.get('audit') })
    await addSite(site, owner, 'https://receipt.example/')
    await deleteAccount(member)

    const { code } = offerOn((await receipt.get('/audit?stage=received')).dom)
    expect(await callConnection(site, code, 'connect', 'https://receipt.example/')).toMatchObject({
      error: 'no_care',
    })
  })

  test('does not tell a stranger the plan of the person whom they named', async () => {
    async function refusalFor(email) {
      const page = await createClient(site).submit('/audit', auditFields({ email }))
      return callConnection(site, offerOn(page.dom).code, 'connect', 'https://any.example/')
    }
    const [withRoom, full] = [await planCustomer(site), await planCustomer(site, 'guardian')]
    for (const host of 'abc') await addSite(site, full, `https://${host}.example/`)
    const usual = await refusalFor(newEmail())
    expect(usual).toMatchObject({ status: 402, error: 'no_care' })
    expect([await refusalFor(withRoom.email), await refusalFor(full.email)]).toEqual([usual, usual])
  })

  test('is dead if its maker left the staff under a release that did not end it', async () => {
    const { id } = await addSite(site, await planCustomer(site), 'https://earlier.example/')
    const user = await createUser(site, { staff: true })
    const staff = await clientFor(site, user)
    const { location: link } = await staff.post(`/admin/sites/${id}`, { change: 'plugin-link' })
    const code = await codeAt(link)
    await site.sql('UPDATE users SET is_staff = 0 WHERE id = ?', user.id)
    await expectEnded({ link, code })
  })

  test('that staff made ends when they leave the staff', async () => {
    const { id } = await addSite(site, await planCustomer(site), 'https://cared-for.example/')
    const user = await createUser(site, { staff: true })
    const staff = await clientFor(site, user)
    const { location: link } = await staff.post(`/admin/sites/${id}`, { change: 'plugin-link' })
    const code = await codeAt(link)
    expect((await site.run(['staff', 'remove', user.email])).code).toBe(0)
    await expectEnded({ link, code })
  })

  test('does not tell a stranger the new email of the person whom they named', async () => {
    const [person, email] = [await newCustomer(site), newEmail()]
    const page = await createClient(site).submit('/audit', auditFields({ email: person.email }))
    await person.client.post(await newEmailLink(site, person.client, email))
    expect(await configAt(offerOn(page.dom).zipPath)).toContain(person.email)
  })
})

describe('a report', () => {
  test('opens by its link until its site is an organization’s, and then after a sign-in', async () => {
    const email = newEmail()
    const { link, path } = await auditSite(site, createClient(site), email, 'claimed.example')
    expect((await signedOut(link)).status).toBe(200)

    await createUser(site, { email })
    const { client } = await tryPassword(site, email)
    for (const expiry of [sqlTime(60_000), sqlTime(-60_000)]) {
      await site.sql('UPDATE tokens SET expires_at = ? WHERE data = ?', expiry, path.split('/')[3])
      for (const file of ['', '/report.json', '/report.csv']) {
        expect(await signedOut(link + file)).toMatchObject({ location: path + file, text: '' })
      }
      expect((await createClient(site).post(link)).location).toBe(path)
    }
    expect((await signedOut(path)).location).toBe(`/auth?returnTo=${encodeURIComponent(path)}`)
    expect((await reportAt(path, client)).siteUrl).toBe('https://claimed.example')
    const outsider = await (await newCustomer(site)).client.get(path)
    expect([outsider.status, mainText(outsider)]).toEqual([
      404,
      expect.stringContaining('invite you'),
    ])
    const staff = await staffClient(site)
    expect((await staff.get(`${path}/report.csv`)).location).toBe(
      `${path.replace('account', 'admin')}/report.csv`,
    )
  })

  test('of an account is mailed as a page that needs a sign-in, also for a dead link', async () => {
    const customer = await newCustomer(site, { totp: true })
    const { path, link } = await auditSite(site, customer.client, customer.email, 'own.example')
    const first = await mailedLink(customer, 'report is ready', '/reports/')
    const again = await linkAfter(site, customer.email, '/reports/', () =>
      createClient(site).post('/reports/dead', { email: customer.email }),
    )
    expect([link, first, again]).toEqual(Array(3).fill(site.url + path))
    expect(await site.sql('SELECT 1 FROM tokens WHERE data = ?', path.split('/')[3])).toEqual([])
  })

  test('that is uploaded for a team says that it arrived, and why it needs a sign-in', async () => {
    const { client, email } = await newCustomer(site)
    const { code } = offerOn((await client.submit('/audit', auditFields({ email }))).dom)
    const [webmaster, body] = [createClient(site), new FormData()]
    body.set('scan', new File([JSON.stringify(scanOf('uploaded.example'))], 'audit-scan.json'))
    body.set('code', code)
    const { location } = await webmaster.send('/audit/upload', { method: 'POST', body })
    const { text } = await webmaster.get((await webmaster.get(location)).location)
    expect(text).toContain('Scan received')
    expect(text).toContain('This report opens for the team that has its site.')
  })

  test('of a closed team does not pass to the contact of a deleted colleague’s order', async () => {
    const [owner, outsider] = [await newCustomer(site), newEmail()]
    const buyer = await addMember(site, owner)
    await changeTeam(owner, 'make-owner', buyer)
    const { subscription } = await buyPlan(site, buyer, { email: outsider })
    const code = await codeAt(await mailedLink(owner, 'Welcome', '/downloads/'))
    await (await connectPlugin(site, code, 'https://closed.example/')).scan()
    const reports = () => site.sql("SELECT 1 FROM reports WHERE content LIKE '%//closed.example%'")
    await deleteAccount(buyer)
    await befall(site, 'revoke', subscription)
    expect(await reports()).toHaveLength(1)

    await deleteAccount(owner)
    await createClient(site).post('/reports/dead', { email: outsider })
    await outboxDrained(site)
    expect(mailTo(site, outsider).map(({ Tag }) => Tag)).not.toContain('audit-report')
    expect(await reports()).toEqual([])
  })

  test('that a team asked for in an outsider’s name goes to the team, and both are told so', async () => {
    const [agency, client] = [await newCustomer(site), newEmail()]
    const page = await agency.client.submit('/audit', auditFields({ email: client }))
    const { code, zipPath } = offerOn(page.dom)
    expect(await configAt(zipPath)).toContain(agency.email)
    await postScan(site, code, scanOf('client.example'))
    await postScan(site, code, scanOf('client.example'))
    await createClient(site).post('/reports/dead', { email: client })
    await outboxDrained(site)

    const kindsTo = (email) => mailTo(site, email).map(({ Tag }) => Tag)
    expect(kindsTo(client)).toEqual(['audit-confirmation', 'audit-report-elsewhere'])
    expect(kindsTo(agency.email)).toEqual(['audit-report', 'audit-report'])
    expect(mailTo(site, client)[1].TextBody).not.toMatch(`client.example|${agency.email}`)
  })
})

describe('a browser whose session was ended from another device', () => {
  async function abandonedBrowser() {
    const person = await newCustomer(site)
    const { client } = await tryPassword(site, person.email)
    await client.post('/audit', auditFields({ email: person.email }))
    await reachReview(client, 'guardian', detailsFields({ businessName: 'First Person Ltd' }))
    await person.client.post('/account/sessions')
    return { client, secrets: new RegExp(`First Person Ltd|${person.email}`) }
  }

  const PAGES = [
    '/start-now?step=2',
    '/start-now?step=3',
    '/audit?stage=received',
    '/book',
    '/auth',
  ]

  test.each(PAGES)('shows nothing of its person at %s', async (path) => {
    const { client, secrets } = await abandonedBrowser()
    const page = await client.get(path)
    expect(page.text).not.toMatch(secrets)
    expect(page.headers.get('Clear-Site-Data')).toBe('"cache", "storage"')
  })

  test('has nothing for the next person who signs in', async () => {
    const { client, secrets } = await abandonedBrowser()
    await client.post('/auth', { email: (await createUser(site)).email, password: PASSWORD })
    for (const path of PAGES) expect((await client.get(path)).text, path).not.toMatch(secrets)
    expect((await client.get('/account')).status).toBe(200)
  })

  test('keeps the receipt of a form that is sent from it afterward', async () => {
    const [{ client }, fields] = [await abandonedBrowser(), auditFields()]
    expect(mainText(await client.submit('/audit', fields))).toContain(fields.email)
  })
})
