import { expect, test } from 'vitest'
import { merge, record } from '../support/accessibility/findings'
import { inDepth } from '../support/accessibility/in-depth'
import { htmlProblems } from '../support/accessibility/valid-html'
import { sqlTime } from '../support/accounts'
import { staffClient } from '../support/admin'
import { openPage } from '../support/browser'
import {
  connectedSite,
  connectPlugin,
  planCustomer,
  startTrial,
  withBackdoors,
} from '../support/care'
import { createClient } from '../support/client'
import { addMember, askForInvoice, newCustomer, orderPlan } from '../support/customers'
import { auditFields } from '../support/forms'
import { linkIn, newEmail, waitForMail } from '../support/mail'
import { MAIL_TEMPLATES } from '../support/mail-templates'
import { shiftedClockSettings } from '../support/releases/shift-clock'
import { postScan, requestAudit } from '../support/scans'
import { zoneAt } from '../support/time-zones'
import { useSite } from '../support/use-site'

const site = useSite()

const MONTH_MS = 32 * 86_400_000

// A long word, as visitors type them, must not push a mail sideways.
const LONG_HOST = 'the-county-library-of-somewhere-far-away.example'

async function causeLeadMail() {
  const { code } = await requestAudit(site, { website_url: LONG_HOST })
  await postScan(site, code)
  await site.sql('UPDATE tokens SET expires_at = ?', sqlTime(-1000))
  await postScan(site, code)
  const trial = await startTrial(site, { siteUrl: 'trial.example' })
  await (await connectPlugin(site, trial.code, 'https://trial.example/')).scan()
}

async function causeCustomerMail() {
  const owner = await planCustomer(site)
  await addMember(site, owner)
  const plugin = await connectedSite(site, owner, LONG_HOST)
  await plugin.scan(withBackdoors())
  await plugin.scan(withBackdoors('wp-content/uploads/shell.php'))
  const buyer = await newCustomer(site)
  await askForInvoice(buyer, await orderPlan(site, buyer))
}

async function causeAccountMail() {
  const [{ client, email, password }, wanted] = [await newCustomer(site), newEmail()]
  await createClient(site).post('/auth/sign-up', { email, password })
  await client.post('/account/email', { email: wanted, password })
  await client.submit(linkIn(await waitForMail(site, wanted), 'token'))
}

/** The owner's test, and a month on, with low limits, the summary, next steps and a digest. */
async function causeRareMail() {
  const staff = await staffClient(site)
  await staff.post('/admin/outbox', { test: '' })
  const caller = { name: 'Pat Doe', email: `pat@${LONG_HOST}`, nextStepOn: '2020-01-01' }
  await staff.post('/admin/phone-lead', caller)
  await site.stop()
  await site.start({
    ...shiftedClockSettings(MONTH_MS),
    RATE_LIMIT_SCALE: '0.1',
    TRUST_PROXY: '1',
    TIME_ZONE: zoneAt(12),
  })
  for (const host of [1, 2, 3, 4]) {
    await createClient(site, { 'X-Forwarded-For': `198.51.100.${host}` }).post(
      '/audit',
      auditFields(),
    )
  }
}

test('a mail from every template is accessible', async () => {
  await causeLeadMail()
  await causeCustomerMail()
  await causeAccountMail()
  await causeRareMail()

  const mails = () =>
    new Map(site.postmark.messages.map((mail) => [`${mail.Tag}: ${mail.Subject}`, mail.HtmlBody]))
  const unsent = () =>
    Object.values(MAIL_TEMPLATES)
      .flat()
      .filter((template) => ![...mails().keys()].some((name) => template.test(name)))
  await expect.poll(unsent, { message: 'never checked' }).toEqual([])

  const page = await openPage(site)
  for (const [name, html] of mails()) {
    await page.setContent(html)
    // Mail clients drop style sheets, and a subject is as long as it needs to be.
    const invalid = await htmlProblems(html, { 'no-inline-style': 'off', 'long-title': 'off' })
    const findings = merge({ 'valid HTML': invalid }, await inDepth(page, 'mail'))
    record({ part: 'mail', path: name, js: true, findings })
  }
})
