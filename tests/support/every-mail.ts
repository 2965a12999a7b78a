import { expect } from 'vitest'
import { sqlTime } from '../../dev/harness/accounts'
import { staffClient } from '../../dev/harness/admin'
import { createClient } from '../../dev/harness/client'
import { auditFields } from '../../dev/harness/forms'
import { linkIn, newEmail, waitForMail } from '../../dev/harness/mail'
import { postScan, requestAudit } from '../../dev/harness/scans'
import { shiftedClockSettings } from '../../dev/releases/shift-clock'
import { connectedSite, connectPlugin, planCustomer, startTrial, withBackdoors } from './care'
import {
  addMember,
  askForInvoice,
  auditSite,
  newCustomer,
  orderPlan,
  startPaying,
} from './customers'
import { MAIL_TEMPLATES } from './mail-templates'
import { zoneAt } from './time-zones'

const MONTH_MS = 32 * 86_400_000

// A long word, as visitors type them, must not push a mail sideways.
const LONG_HOST = 'the-county-library-of-somewhere-far-away.example'

async function causeLeadMail(site) {
  const { code } = await requestAudit(site, { website_url: LONG_HOST })
  await postScan(site, code)
  await site.sql('UPDATE tokens SET expires_at = ?', sqlTime(-1000))
  await postScan(site, code)
  const trial = await startTrial(site, { siteUrl: 'trial.example' })
  await (await connectPlugin(site, trial.code, 'https://trial.example/')).scan()
}

async function causeCustomerMail(site) {
  const owner = await planCustomer(site)
  await addMember(site, owner)
  const plugin = await connectedSite(site, owner, LONG_HOST)
  await plugin.scan(withBackdoors())
  await plugin.scan(withBackdoors('wp-content/uploads/shell.php'))
  await auditSite(site, owner.client, newEmail(), 'client.example')
  const buyer = await newCustomer(site)
  await askForInvoice(buyer, await orderPlan(site, buyer))
  await orderPlan(site, owner)
}

async function causeReversal(site) {
  const buyer = await newCustomer(site)
  const order = await orderPlan(site, buyer)
  const { checkout } = await startPaying(site, buyer, order)
  await buyer.client.post('/account/withdraw', { order })
  site.polar.succeed(checkout)
  await site.polar.webhooks.sent()
}

async function causeAccountMail(site) {
  const [{ client, email, password }, wanted] = [await newCustomer(site), newEmail()]
  await createClient(site).post('/auth/sign-up', { email, password })
  await client.post('/account/email', { email: wanted, password })
  await client.submit(linkIn(await waitForMail(site, wanted), 'token'))
}

/** The owner's test, and a month on, with low limits, the summary, next steps, a digest and a sunset. */
async function causeRareMail(site) {
  const staff = await staffClient(site)
  await staff.post('/admin/outbox', { test: site.env.CONTACT_EMAIL })
  const caller = { name: 'Pat Doe', email: `pat@${LONG_HOST}`, nextStepOn: '2020-01-01' }
  await staff.post('/admin/phone-lead', caller)
  site.polar.options.versions.set('2027-01', new Date(Date.now() + 4 * MONTH_MS))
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

/** Has the site send a mail from every template. Returns each one's HTML, by its kind and subject. */
export async function causeEveryMail(site) {
  await causeLeadMail(site)
  await causeCustomerMail(site)
  await causeReversal(site)
  await causeAccountMail(site)
  await causeRareMail(site)

  const mails = () =>
    new Map(site.postmark.messages.map((mail) => [`${mail.Tag}: ${mail.Subject}`, mail.HtmlBody]))
  const unsent = () =>
    Object.values(MAIL_TEMPLATES)
      .flat()
      .filter((template) => ![...mails().keys()].some((name) => template.test(name)))
  await expect.poll(unsent, { message: 'never sent' }).toEqual([])
  return mails()
}
