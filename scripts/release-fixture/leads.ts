import { HONEYPOT } from '../../app/platform/forms/definition'
import { DAY } from '../../app/platform/time'
import { privacyPage } from '../../dev/harness/admin'
import { createClient } from '../../dev/harness/client'
import type { Site } from '../../dev/harness/site'
import { cookiesOf, type Client } from '../../dev/releases/visitor'
import { orderPlan, reviewPlan } from './purchases'
import { leadPathOf, mailedPath, post, requestAudit, submit } from './steps'

/** The leads that staff have followed up, an opt-out, an erasure, and an order that nobody has paid for. */
export async function addLeads(site: Site, staff: Client) {
  const enquirer = createClient(site, { Referer: 'https://news.example/' })
  await enquirer.get('/plans?utm_source=news&utm_medium=email&utm_campaign=spring')
  await submit(enquirer, '/contact', {
    name: '山田 太郎',
    email: 'enquiry@example.com',
    company: '=SUM(A1:A9)',
    message: 'Do you sign a "BAA", and by when?\nWe have <b>12</b> sites 🙂',
  })
  await submit(createClient(site), '/book', {
    name: 'Cal O’Brien',
    email: 'callback@example.com',
    phone: '+44 (0)20 7946 0958',
    preferredTime: 'Tuesdays, after 2pm',
    postId: 'f'.repeat(80),
  })
  await orderPlan(createClient(site), 'fortress', 'unpaid@example.com')

  await requestAudit(createClient(site), 'opted-out@example.com', {
    has_wp_security: 'on',
    opted_in: 'on',
  })
  await submit(createClient(site), await mailedPath(site, 'opted-out@example.com', '/opt-out/'))

  const enquiry = await leadPathOf(staff, 'enquiry@example.com')
  await submit(staff, enquiry, { shown: 'new', status: 'contacted', note: 'Sent the "BAA".' })
  await submit(staff, enquiry, { shown: 'contacted', status: 'contacted', note: 'Rang,\ntwice.' })
  const callback = await leadPathOf(staff, 'callback@example.com')
  await submit(staff, callback, { shown: 'new', status: 'lost' })
  await submit(staff, '/admin/phone-lead', {
    name: 'Fern Caller',
    email: 'caller@example.com',
    phone: '+1 202 555 0142',
    note: 'Wants a quote.',
    nextStepOn: new Date(Date.now() + 30 * DAY).toISOString().slice(0, 10),
  })

  const erased = 'erased@example.com'
  await requestAudit(createClient(site), erased)
  await submit(staff, privacyPage(erased), { confirmation: erased })
}

/** Its mail is held. Returns its email. */
export async function addFlaggedLead(site: Site) {
  const email = 'flagged@example.com'
  await requestAudit(createClient(site), email, { [HONEYPOT]: 'filled in by autofill' })
  return email
}

/** Visitors who are partway through a flow, with nothing but a cookie to say so. */
export async function addBrowsers(site: Site) {
  const visitor = () => createClient(site)
  const [audit, trial, enterprise, wizard] = [visitor(), visitor(), visitor(), visitor()]
  const prospect = (name: string) => ({
    name: 'Pat Doe',
    email: `${name}@example.com`,
    siteUrl: `${name}.example`,
    includeAccessibility: 'on',
  })
  const auditFields = { email: 'receipt@example.com', website_url: 'receipt.example' }
  const browsers = [
    {
      holding: 'an audit receipt',
      client: audit,
      path: await post(audit, '/audit', { ...auditFields, industry: 'Finance' }),
      shows: auditFields.email,
    },
    {
      holding: 'a trial receipt',
      client: trial,
      path: await post(trial, '/free-trial?stage=contact', prospect('trial')),
      shows: 'trial@example.com',
    },
    {
      holding: 'an enterprise order',
      client: enterprise,
      path: await post(enterprise, '/enterprise?stage=contact', prospect('undecided')),
      shows: 'undecided.example',
    },
    {
      holding: 'a wizard draft',
      client: wizard,
      path: await reviewPlan(wizard, 'sentinel', 'draft@example.com'),
      shows: 'draft@example.com',
    },
  ]
  return browsers.map(({ client, ...browser }) => ({ ...browser, cookies: cookiesOf(client) }))
}
