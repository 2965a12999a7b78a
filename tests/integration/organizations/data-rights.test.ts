import { beforeAll, describe, expect, test } from 'vitest'
import { PASSWORD } from '../../../dev/harness/accounts'
import {
  erase,
  privacyPage,
  sendLead,
  staffClient,
  tablesHolding,
} from '../../../dev/harness/admin'
import {
  BILLING,
  detailsFields,
  noticeIn,
  reachReview,
  step,
  valueIn,
  visit,
} from '../../../dev/harness/billing'
import { createClient } from '../../../dev/harness/client'
import { contactFields, prospectFields } from '../../../dev/harness/forms'
import { mailTo, newEmail, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { postScan, scanWith } from '../../../dev/harness/scans'
import { seedHistory } from '../../../dev/harness/seed-history'
import {
  accountText,
  addMember,
  auditSite,
  befall,
  buyPlan,
  changeTeam,
  deleteAccount,
  downloadOf,
  mainText,
  newCustomer,
  orderPlan,
  startPaying,
} from '../../support/customers'
import { siteForTest, useSite } from '../../support/use-site'
import { newEmailLink, register } from '../accounts/steps'

const site = useSite()
let staff

beforeAll(async () => {
  staff = await staffClient(site)
})

const staffExport = async (email) => (await staff.get(privacyPage(email, 'export'))).text

const addNote = (leadId, note) =>
  staff.post(`/admin/leads/${leadId}`, { status: 'new', shown: 'new', note })

async function changeEmail(customer) {
  const [earlier, email] = [customer.email, newEmail()]
  await customer.client.post(await newEmailLink(site, customer.client, email))
  Object.assign(customer, { email })
  return earlier
}

async function signUp(email) {
  const client = createClient(site)
  await client.post(await register(site, client, email))
  return { client, email, password: PASSWORD }
}

describe('a lead that one person sent about another', () => {
  test('erasing an agency’s client takes only the client’s details', async () => {
    const [agency, email] = [await newCustomer(site), newEmail()]
    const contact = { email, contactName: 'Cleo Clientson', phone: '555 0177' }
    const { leadId, subscription } = await buyPlan(site, agency, contact)
    const report = await auditSite(site, agency.client, email, 'client.example', {
      name: contact.contactName,
      opted_in: 'on',
    })
    await addNote(leadId, 'Cleo Clientson approved; bill the agency')

    const exported = await staffExport(email)
    expect(exported).toContain('555 0177')
    expect(exported).not.toMatch(
      new RegExp(`${agency.email}|${subscription.id}|amountCents|bill the agency`),
    )
    expect(mainText(await staff.get(privacyPage(email)))).toContain(`Belongs to ${agency.email}`)

    await erase(staff, email)
    for (const detail of [email, contact.phone])
      expect(await tablesHolding(site, detail), detail).toEqual([])
    expect(await tablesHolding(site, contact.contactName)).toEqual(['lead_events'])
    expect(await accountText(agency)).toMatch(/Guardian planActive.*client\.example/)
    expect((await agency.client.get(report.path)).status).toBe(200)
    expect(mainText(await staff.get(`/admin/leads/${leadId}`))).toContain(
      'Cleo Clientson approved; bill the agency',
    )
    expect(
      await site.sql('SELECT opted_in FROM audit_requests WHERE id = ?', report.leadId),
    ).toEqual([{ opted_in: 0 }])
    await postScan(site, report.code)
    await waitForMail(site, agency.email, 'Your audit report is ready')
  })

  test('erasing its sender leaves the caller’s lead, notes and report, unexported', async () => {
    const [sender, caller] = [await newCustomer(site), newEmail()]
    const report = await auditSite(site, sender.client, caller, 'caller.example', {
      company: 'Caller Inc',
    })
    await addNote(report.leadId, 'Ring the caller back')
    expect(await staffExport(sender.email)).not.toMatch(new RegExp(`${caller}|caller`, 'i'))
    expect(mainText(await staff.get(privacyPage(sender.email)))).toContain(
      '1 lead that they sent for other people',
    )

    await erase(staff, sender.email)
    expect(await tablesHolding(site, sender.email)).toEqual([])
    expect(mainText(await staff.get(`/admin/leads/${report.leadId}`))).toContain(
      'Ring the caller back',
    )
    expect((await fetch(report.link)).status).toBe(200)
    expect((await (await signUp(caller)).client.get(report.path)).status).toBe(200)
  })

  test('an order stays its organization’s after its buyer has deleted their account', async () => {
    const [buyer, client] = [await newCustomer(site), await newCustomer(site)]
    const { leadId, subscription } = await buyPlan(site, buyer, { email: client.email })
    await addNote(leadId, 'They haggled')
    const heir = await addMember(site, buyer)
    await changeTeam(buyer, 'hand-over', heir)
    await deleteAccount(buyer)
    await befall(site, 'failPayment', subscription)
    expect(await staffExport(client.email)).not.toMatch(
      /amountCents|past_due|payment has failed|haggled/,
    )

    await erase(staff, client.email)
    expect(await tablesHolding(site, client.email)).toEqual([])
    expect(await site.sql('SELECT email FROM leads WHERE id = ?', leadId)).toEqual([
      { email: heir.email },
    ])
  })

  test('its mail says who can pay', async () => {
    const [buyer, colleague] = [await newCustomer(site), newEmail()]
    await orderPlan(site, buyer, { email: colleague })
    const { TextBody } = await waitForMail(site, colleague)
    expect(TextBody).toContain('Only they can pay for it')
    expect(TextBody).not.toMatch(new RegExp(`will be waiting|${buyer.email}`))
    await waitForMail(site, buyer.email, 'Pay from your account')
  })
})

describe('the next person at a browser', () => {
  test.each([
    ['signing out', ({ client }) => client.submit('/auth/sign-out')],
    ['deleting the account', deleteAccount],
  ])('finds nothing after %s', async (_, leave) => {
    const first = await newCustomer(site)
    const { client, email } = first
    await client.post('/enterprise?stage=contact', prospectFields({ email }))
    await client.post('/free-trial?stage=contact', prospectFields({ email }))
    await auditSite(site, client, email, 'first.example')
    await reachReview(client, 'guardian', detailsFields({ email }))
    await leave(first)
    for (const path of [
      step(2),
      BILLING,
      '/enterprise?stage=contact',
      '/audit?stage=received',
      '/free-trial-success',
      '/book',
    ]) {
      expect((await visit(client, path)).text, path).not.toContain(email)
    }
  })

  test('cannot see or take an order whose sender’s session has run out', async () => {
    const [first, next] = [await newCustomer(site), await newCustomer(site)]
    const billing = await first.client.submit(
      '/enterprise?stage=contact',
      prospectFields({ email: first.email }),
    )
    first.client.cookies.delete('session')
    expect((await visit(first.client, BILLING)).text).not.toContain(first.email)
    await first.client.post('/auth', { email: next.email, password: PASSWORD })
    const answer = await first.client.post(BILLING, { shown: valueIn(billing, 'shown') })
    expect(answer.location).toBe('/enterprise?stage=contact')
  })

  test('whoever filled in the form signed out can sign in and buy, though its contact has an account', async () => {
    const [buyer, contact, client] = [
      await newCustomer(site),
      await newCustomer(site),
      createClient(site),
    ]
    const billing = await client.submit(
      '/enterprise?stage=contact',
      prospectFields({ email: contact.email }),
    )
    await client.post('/auth', { email: buyer.email, password: PASSWORD })
    const { location } = await client.post(BILLING, { shown: valueIn(billing, 'shown') })
    expect(location).toContain(site.polar.url)
    expect(await accountText(contact)).not.toContain('Enterprise')
  })
})

describe('after a change of email', () => {
  test('mail and reports follow the account, and never the old email’s next holder', async () => {
    const mover = await newCustomer(site)
    const report = await auditSite(site, createClient(site), mover.email, 'mover.example')
    const earlier = await changeEmail(mover)
    await outboxDrained(site)
    const newcomer = await signUp(earlier)

    const kinds = async (who) => (await downloadOf(who)).mail.map(({ kind }) => kind)
    expect(await kinds(mover)).toEqual(
      expect.arrayContaining(['audit-report', 'email-change-asked', 'email-changed']),
    )
    expect(await kinds(newcomer)).toEqual(['account-confirmation'])

    const before = mailTo(site, earlier).length
    await postScan(site, report.code, scanWith())
    await newcomer.client.post('/reports/unknown', { email: earlier })
    await waitForMail(site, mover.email, 'Your audit report is ready')
    await outboxDrained(site)
    expect(mailTo(site, earlier)).toHaveLength(before)

    await deleteAccount(mover)
    expect(await site.sql('SELECT kind FROM outbox WHERE recipient = ?', earlier)).toEqual([
      { kind: 'account-confirmation' },
    ])
    expect(await kinds(newcomer)).toEqual(['account-confirmation'])
  })

  test('staff find one person under both, and cannot erase them while they are charged', async () => {
    const buyer = await newCustomer(site)
    const { leadId, subscription } = await buyPlan(site, buyer)
    const earlier = await changeEmail(buyer)
    // As a browser that remembers the old one would.
    await buyer.client.post(
      '/contact',
      contactFields({ email: earlier, message: 'Sent from habit' }),
    )
    for (const email of [earlier, buyer.email]) {
      expect((await staff.get(`/admin?q=${email}`)).text, email).toContain(leadId)
      expect(mainText(await staff.get(`/admin/customers?q=${email}`)), email).toContain(buyer.email)
      expect(mainText(await staff.get(privacyPage(email))), email).toContain(
        `Account${buyer.email}`,
      )
      expect(await staffExport(email), email).toContain('Sent from habit')
      expect((await erase(staff, email)).status, email).toBe(409)
    }
    expect(await accountText(buyer)).toContain('Active')

    await befall(site, 'revoke', subscription)
    await erase(staff, earlier)
    for (const email of [earlier, buyer.email])
      expect(await tablesHolding(site, email), email).toEqual([])
  })

  test('what the account sends with its old email stays its own', async () => {
    const mover = await newCustomer(site)
    await mover.client.post('/enterprise?stage=contact', prospectFields({ email: mover.email }))
    const earlier = await changeEmail(mover)
    expect(valueIn(await mover.client.get('/enterprise?stage=contact'), 'email')).toBe(mover.email)
    await auditSite(site, mover.client, earlier, 'habit.example')
    expect(await downloadOf(await signUp(earlier))).toMatchObject({
      requests: [],
      mail: [{ kind: 'account-confirmation' }],
    })
    expect(JSON.stringify(await downloadOf(mover))).toContain('habit.example')
  })

  test('erasing the old email’s next holder leaves the account that had it', async () => {
    const mover = await newCustomer(site)
    await mover.client.post('/contact', contactFields({ email: mover.email }))
    const earlier = await changeEmail(mover)
    const before = await downloadOf(mover)
    await sendLead(site, '/contact', contactFields({ email: earlier }))
    expect(mainText(await staff.get(privacyPage(earlier)))).toMatch(
      /was another account’s.*AccountNone/,
    )
    expect(noticeIn(await erase(staff, earlier))).toContain('1 lead')
    expect((await downloadOf(mover)).requests).toEqual(before.requests)
  })

  test('its link, opened signed out, says which email to sign in with', async () => {
    const { client } = await newCustomer(site, { email: 'quentin@old.example' })
    const page = await createClient(site).get(await newEmailLink(site, client, newEmail()))
    expect(mainText(page)).toContain('Sign in with your old address, q…@old.example')
  })
})

describe('an organization and its last member', () => {
  test('deletion waits for a payment, also one that the site has not heard of', async () => {
    const buyer = await newCustomer(site)
    const { checkout } = await startPaying(site, buyer, await orderPlan(site, buyer))
    site.polar.webhooks.held = true
    site.polar.setStatus(checkout, 'confirmed')
    site.polar.webhooks.held = false
    const before = await downloadOf(buyer)

    site.polar.fault = 'error'
    const unchecked = await deleteAccount(buyer)
    site.polar.fault = null
    expect([unchecked.status, noticeIn(unchecked)]).toEqual([
      409,
      expect.stringContaining('could not ask Polar'),
    ])
    const pending = await deleteAccount(buyer)
    expect([pending.status, noticeIn(pending)]).toEqual([
      409,
      expect.stringContaining('A payment is pending'),
    ])
    expect((await erase(staff, buyer.email)).status).toBe(409)
    expect((await downloadOf(buyer)).requests.map(({ id }) => id)).toEqual([before.requests[0].id])

    site.polar.succeed(checkout)
    await site.polar.webhooks.sent()
    expect(await accountText(buyer)).toContain('Active')
  })

  test('someone who has canceled goes at once, and a nameless record stays until Polar ends it', async () => {
    const buyer = await newCustomer(site)
    const { subscription } = await buyPlan(site, buyer, { businessName: 'Quitting Ltd' })
    await auditSite(site, buyer.client, buyer.email, 'quitting.example')
    await befall(site, 'cancel', subscription)
    site.polar.webhooks.held = true
    site.polar.life.uncancel(subscription)
    site.polar.webhooks.held = false
    expect(noticeIn(await deleteAccount(buyer))).toContain('You have a running subscription')
    await befall(site, 'cancel', subscription)
    expect(mainText(await buyer.client.get('/account/delete'))).toContain('You give up the rest')
    expect(noticeIn(await deleteAccount(buyer))).toContain('Account deleted')

    for (const trace of [buyer.email, buyer.id, 'quitting'])
      expect(await tablesHolding(site, trace), trace).toEqual([])
    expect(mainText(await staff.get('/admin/customers'))).toContain(subscription.id)
    await befall(site, 'revoke', subscription)
    expect(await tablesHolding(site, subscription.id)).toEqual([])
  })

  test('the only owner must hand over first, and staff who erase them are told who takes over', async () => {
    const owner = await newCustomer(site)
    await buyPlan(site, owner)
    const report = await auditSite(site, owner.client, owner.email, 'kept.example')
    const member = await addMember(site, owner)
    expect(noticeIn(await deleteAccount(owner))).toContain('only owner')

    expect(mainText(await staff.get(privacyPage(owner.email)))).toContain(
      `${member.email} becomes its owner`,
    )
    await erase(staff, owner.email)
    expect(await tablesHolding(site, owner.email)).toEqual([])
    expect(await accountText(member)).toContain('Manage Billing')
    await waitForMail(site, member.email, 'You are now an owner')
    expect((await member.client.get(report.path)).status).toBe(200)
  })
})

test('a long history is exported whole, and an erasure that was killed finishes when run again', async () => {
  const site = await siteForTest()
  const [staff, person] = [await staffClient(site), await newCustomer(site)]
  await auditSite(site, person.client, person.email, 'long.example')
  await seedHistory(site, person, { leads: 1000, reports: 30 })
  const { requests } = await downloadOf(person)
  expect(new Set(requests.map(({ id }) => id)).size).toBe(1001)
  expect(requests.flatMap(({ reports }) => reports)).toHaveLength(31)

  const leadsLeft = async () => (await site.sql('SELECT count(*) AS count FROM leads'))[0].count
  const killed = erase(staff, person.email).catch(() => null)
  await expect.poll(leadsLeft, { interval: 5 }).toBeLessThan(1001)
  await site.stop('SIGKILL')
  expect([await killed, (await leadsLeft()) > 0]).toEqual([null, true])
  await site.start()
  expect(noticeIn(await erase(staff, person.email))).toContain('1 account')
  for (const trace of [person.email, 'long.example'])
    expect(await tablesHolding(site, trace), trace).toEqual([])
})
