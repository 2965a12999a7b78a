// What people began under each release, they can finish under today's build. The tests share a
// site, and each uses up only its own links and codes, so they run in any order.
import { parse } from 'csv-parse/sync'
import { strFromU8, unzipSync } from 'fflate'
import { TOTP } from 'otpauth'
import { afterAll, beforeAll, describe, expect, test } from 'vitest'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { linkIn, mailTo, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { offerOn, postScan, reportAt } from '../../../dev/harness/scans'
import { accountsIn, FILES } from '../../../dev/releases/fixture'
import { clientWith, pathOf } from '../../../dev/releases/visitor'
import { NEW_PASSWORD, tryPassword } from '../accounts/steps'
import { releases, useRelease } from './releases'

describe.each(releases)('after an upgrade from $name', (release) => {
  const { manifest, responses } = release
  const { links, password, twoStep } = manifest
  const { upgrade } = useRelease(release)
  let site, staff

  beforeAll(async () => {
    site = await upgrade()
    staff = clientWith(site, manifest.staff.cookies)
  })
  afterAll(() => site?.close())

  async function signedInAs(client) {
    const { status, text } = await client.get('/account/download')
    return status === 200 ? JSON.parse(text).email : null
  }

  const signsInAs = async (email, typed = password) =>
    signedInAs((await tryPassword(site, email, typed)).client)

  const accountPage = async ({ cookies }) =>
    (await clientWith(site, cookies).get('/account')).dom.querySelector('main').text

  async function expectSignIn({ email, path }) {
    const client = createClient(site)
    // The recording does not hold the cookies of the browser that asked.
    await client.post('/auth/link', { email })
    await client.post(path)
    expect(await signedInAs(client)).toBe(email)
  }

  async function expectOptOut({ email, path }) {
    const optedIn = async () => {
      const [headings, row] = parse((await staff.get(`/admin/leads.csv?q=${email}`)).text, {
        bom: true,
      })
      return row[headings.indexOf('Opted in')]
    }
    expect(await optedIn()).toBe('Yes')
    await createClient(site).post(path)
    expect(await optedIn()).toBe('No')
  }

  async function expectPlugin({ email, path }) {
    const { zipPath } = offerOn((await createClient(site).get(path)).dom)
    const zip = await fetch(new URL(zipPath, site.url))
    const files = unzipSync(new Uint8Array(await zip.arrayBuffer()))
    expect(strFromU8(files['care-audit/config.php'])).toContain(email)
  }

  describe('signing in', () => {
    test('each password works, and asks for a code where it did', async () => {
      for (const account of accountsIn(manifest)) {
        const { location } = await tryPassword(site, account.email, password)
        expect(location, account.email).toBe('totpKey' in account ? '/auth/verify' : '/account')
      }
    })

    test('an earlier email does not', async () => {
      expect(await signsInAs(manifest.changedEmail.earlierEmail)).toBeNull()
    })

    test.each([
      ['an authenticator app', () => new TOTP({ secret: twoStep.totpKey }).generate()],
      ['a recovery code', () => twoStep.recoveryCodes[0]],
    ])('%s works', async (_, code) => {
      const { client } = await tryPassword(site, twoStep.email, password)
      await client.post('/auth/verify', { code: code() })
      expect(await signedInAs(client)).toBe(twoStep.email)
    })

    test('a sign-in that was waiting for its code takes it', async () => {
      const client = clientWith(site, twoStep.awaitingCode)
      expect(await signedInAs(client)).toBeNull()
      await client.post('/auth/verify', { code: twoStep.recoveryCodes[1] })
      expect(await signedInAs(client)).toBe(twoStep.email)
    })
  })

  describe('links', () => {
    test('the confirmation link makes the account, with the password chosen before', async () => {
      const { email, path, cookies } = links.confirm
      await clientWith(site, cookies).post(path)
      expect(await signsInAs(email)).toBe(email)
    })

    test('the sign-in link signs in', () => expectSignIn(links.signIn))

    test('the reset link sets a password', async () => {
      const { email, path } = links.reset
      await createClient(site).post(path, { password: NEW_PASSWORD })
      expect(await signsInAs(email, NEW_PASSWORD)).toBe(email)
    })

    test('the link to a new email changes it', async () => {
      const { newEmail, path, cookies } = links.changeEmail
      await clientWith(site, cookies).post(path)
      expect(await signsInAs(newEmail)).toBe(newEmail)
    })

    test('the opt-out link withdraws the consent', () => expectOptOut(links.optOut))

    test('the download link gives a paired plugin', () =>
      expectPlugin({ email: manifest.audit.email, path: links.download }))
  })

  // The first release's plugin is refused, which `reports.test.ts` checks.
  if (release.name !== '14127af')
    describe('the released plugin', () => {
      const payload = String(release.read(FILES.scan))

      test('gets a report for its payload and an old pairing code', async () => {
        const answer = await postScan(site, manifest.audit.unusedPairingCode, payload)
        expect(answer).toMatchObject({ status: 201 })
        const report = await reportAt(answer.report_url)
        const released = Object.values(responses.reports).find(({ changes }) => changes)
        expect(report).toMatchObject({ siteUrl: released.siteUrl, scope: released.scope })
        // Rules may change, but a payload that is misread finds nothing in whole groups.
        const groups = ({ findings }) => [...new Set(findings.map(({ group }) => group))]
        expect(groups(report)).toEqual(expect.arrayContaining(groups(released)))
      })

      test('gets the stored report when it sends a scan again', async () => {
        const answer = await postScan(site, manifest.audit.pairingCode, payload)
        expect(answer).toMatchObject({ status: 200 })
        const report = await reportAt(answer.report_url, clientWith(site, manifest.audit.cookies))
        const stored = Object.values(responses.reports).find(({ changes }) => changes)
        expect(report).toMatchObject(stored)
      })
    })

  describe('Polar', () => {
    test.each(manifest.buyers)('opens its portal for $email', async (buyer) => {
      const client = clientWith(site, buyer.cookies)
      const { location } = await client.post('/account/portal', {
        subscription: buyer.subscriptionId,
      })
      const { customer_id } = site.polar.subscriptions.find(({ id }) => id === buyer.subscriptionId)
      expect(location).toBe(`${site.polar.url}/portal/${customer_id}`)
    })

    test.each(manifest.buyers)('reports a failed payment, and $email sees it', async (buyer) => {
      expect(await accountPage(buyer)).not.toContain('Payment failed')
      const subscription = site.polar.subscriptions.find(({ id }) => id === buyer.subscriptionId)
      site.polar.life.failPayment(subscription)
      await site.polar.webhooks.sent()
      expect(await accountPage(buyer)).toContain('Payment failed')
    })

    test('completes a checkout that was open, and the buyer gets the subscription', async () => {
      const buyer = manifest.openCheckout
      expect(await accountPage(buyer)).not.toContain('Manage Billing')
      site.polar.succeed(site.polar.checkouts.find(({ id }) => id === buyer.checkoutId))
      await site.polar.webhooks.sent()
      expect(await accountPage(buyer)).toContain('Manage Billing')
    })
  })

  describe('mail', () => {
    const linkChecks = {
      '/downloads/': expectPlugin,
      '/opt-out/': expectOptOut,
      '/auth/continue': expectSignIn,
      '/admin/leads/': async ({ path }) => expect((await staff.get(path)).status).toBe(200),
    }

    /** The released origin tells its link from one in a mail that today's build wrote. */
    async function releasedLinkTo(email, start) {
      const link = manifest.origin + start
      return pathOf(linkIn(await waitForMail(site, email, link), link))
    }

    test.each(manifest.waitingMail)(
      'that was waiting reaches $to, and its link to $linksTo works',
      async ({ to, linksTo }) =>
        linkChecks[linksTo]({ email: to, path: await releasedLinkTo(to, linksTo) }),
    )

    test('that was held is sent once staff release its lead, and not before', async () => {
      const email = manifest.flaggedEmail
      await outboxDrained(site)
      expect(mailTo(site, email)).toEqual([])

      const { dom } = await staff.get(`/admin?status=spam&q=${email}`)
      const leadPath = dom.querySelector('main a[href^="/admin/leads/"]').attributes.href
      await staff.post(`${leadPath}/release`)
      await expectPlugin({ email, path: await releasedLinkTo(email, '/downloads/') })
      expect((await staff.get('/admin')).text).toContain(leadPath)
    })

    test('to a suppressed email is still stopped', async () => {
      const email = manifest.suppressedEmail
      expect((await createClient(site).post('/audit', auditFields({ email }))).status).toBe(303)
      await outboxDrained(site)
      expect(mailTo(site, email)).toEqual([])
    })
  })
})
