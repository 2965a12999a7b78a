// A site in use, so that every page has its forms and every form has something to act on.
import { TOTP } from 'otpauth'
import { clientFor, createUser, PASSWORD } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { auditFields, contactFields } from '../../../dev/harness/forms'
import { newEmail, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { scanWith } from '../../../dev/harness/scans'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import { signed } from '../../../dev/stand-ins/polar/webhooks'
import { bounceOf } from '../../../dev/stand-ins/postmark-events'
import { connectPlugin, startTrial, connectedSite } from '../../support/care'
import {
  askForInvoice,
  auditSite,
  buyPlan,
  newCustomer,
  orderPlan,
  startPaying,
} from '../../support/customers'

export async function createWorld(site) {
  const visitor = () => createClient(site)
  // The crawler types this email into every form.
  const someone = await createUser(site, { email: 'someone@example.com', totp: true })
  const [subscriber, buyer, invoiced] = await Promise.all([1, 2, 3].map(() => newCustomer(site)))
  const staff = await createUser(site, { staff: true })

  await buyPlan(site, subscriber)
  await subscriber.client.post('/account/team', { email: buyer.email })
  await subscriber.client.post('/account/email', { email: newEmail(), password: PASSWORD })
  await clientFor(site, subscriber)
  const caredFor = await connectedSite(site, subscriber, 'cared-for.example')
  await caredFor.scan()
  await caredFor.call('move', 'https://moved.example/')
  await orderPlan(site, buyer)
  // A disputed payment for a withdrawn order, which staff must settle.
  const order = await orderPlan(site, invoiced, {}, 'sentinel')
  const { checkout } = await startPaying(site, invoiced, order)
  await invoiced.client.post('/account/withdraw', { order })
  site.polar.life.dispute(site.polar.succeed(checkout))
  await waitForMail(site, OWNER_EMAIL, 'Revoke and refund a subscription')
  await askForInvoice(invoiced, await orderPlan(site, invoiced))
  await visitor().post('/auth/sign-up', { email: newEmail(), password: PASSWORD })

  const audited = newEmail()
  const { code, leadId } = await auditSite(site, visitor(), audited, 'example.com', {
    opted_in: 'on',
  })
  const refused = auditFields()
  site.postmark.inactive.add(refused.email)
  await visitor().post('/audit', refused)
  await visitor().post('/contact', contactFields({ k7q: 'spam' }))
  await outboxDrained(site)
  site.postmark.inactive.clear()
  await site.sql(
    `UPDATE outbox SET status = 'held', hold_reason = 'budget', body = (SELECT max(body) FROM outbox)
     WHERE kind = 'plan-confirmation'`,
  )

  const staffClient = await clientFor(site, staff)
  const call = await staffClient.post('/admin/phone-lead', { name: 'Cal', phone: '555 0100' })

  const sessionOf = ({ cookies }) => cookies.get('session')
  const sessions = {
    anonymous: null,
    subscriber: sessionOf(subscriber.client),
    buyer: sessionOf(buyer.client),
    staff: sessionOf(staffClient),
  }

  /** What a field needs where the crawler's own guess would be refused. */
  function valueFor(name, { action }, page) {
    const shownKey = page?.querySelector('code.select-all')?.text.replaceAll(' ', '')
    return {
      code: action.includes('upload')
        ? code
        : new TOTP({ secret: shownKey ?? someone.totpKey }).generate(),
      scan: new Blob([JSON.stringify(scanWith())]),
      confirmation: new URL(action, site.url).searchParams.get('email'),
      renewsOn: `${new Date().getFullYear() + 1}-06-01`,
      nextStepOn: `${new Date().getFullYear() + 1}-06-01`,
      price: '1500',
    }[name]
  }

  site.polar.webhooks.held = true
  site.polar.life.cancel(site.polar.subscriptions[0])
  const event = site.polar.webhooks.events.at(-1)
  const json = (Authorization, body) => ({
    headers: { Authorization, 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  })
  const postmark = `Basic ${btoa(`postmark:${site.env.POSTMARK_WEBHOOK_SECRET}`)}`
  const bounce = bounceOf(await waitForMail(site, audited))

  const plugin = await connectPlugin(site, (await startTrial(site)).code, 'https://trial.example/')

  /** What programs send to the actions that no page has a form for. */
  const programs = {
    '/api/connection': () =>
      json(`Bearer ${plugin.secret}`, { action: 'check', site_url: plugin.url }),
    '/api/scans': () => json(`Bearer ${code}`, scanWith()),
    '/webhooks/polar': () => ({ headers: signed(event), body: event.body }),
    '/webhooks/postmark': () => json(postmark, bounce),
  }

  // The crawler opens one page of each kind, and these have forms that others of theirs lack.
  const paths = [
    `/admin/customers?q=${someone.email}`,
    `/admin/leads/${leadId}`,
    call.location,
    '/admin/personal-data?q=County+Library',
    `/admin/sites/${caredFor.id}`,
    `/account/sites/${caredFor.id}`,
  ]
  return { sessions, valueFor, programs, paths }
}
