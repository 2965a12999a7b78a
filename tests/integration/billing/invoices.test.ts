import { parse } from 'csv-parse/sync'
import { beforeAll, describe, expect, test } from 'vitest'
import { formatDate } from '~/platform/time'
import { sqlTime } from '../../../dev/harness/accounts'
import { staffClient } from '../../../dev/harness/admin'
import { atBilling, atCheckout, noticeIn, valueIn } from '../../../dev/harness/billing'
import { mailTo, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import {
  accountText,
  addMember,
  askForInvoice,
  auditSite,
  befall,
  buyPlan,
  deleteAccount,
  mainText,
  newCustomer,
  orderPlan,
  organizationOf,
  ownerMailKinds,
  startPaying,
} from '../../support/customers'
import { useSite } from '../../support/use-site'

const DAY = 86_400_000

const dayIn = (days) => new Date(Date.now() + days * DAY).toISOString().slice(0, 10)

const terms = (changes = {}) => ({
  change: 'record',
  product: 'guardian',
  price: '$1,450.50',
  purchaseOrder: 'PO-7',
  renewsOn: dayIn(365),
  ...changes,
})

async function awaitingInvoice(site, details = {}) {
  const buyer = await newCustomer(site)
  const leadId = await orderPlan(site, buyer, details)
  await askForInvoice(buyer, leadId)
  return { ...buyer, leadId, page: `/admin/customers/${await organizationOf(site, buyer)}` }
}

describe('with no Polar at all', () => {
  const site = useSite({ POLAR_ACCESS_TOKEN: '' })
  let staff

  beforeAll(async () => {
    staff = await staffClient(site)
  })

  test('a quote has today’s date and the order’s prices, for its buyer alone', async () => {
    const { client, shown } = await atBilling(site, { includeAccessibility: 'on' })
    const path = `/account/quote/${shown.split(':')[0]}`
    const text = mainText(await client.get(path))
    expect(text).toContain(`Date${formatDate(new Date())}`)
    expect(text).toContain('Accessibility Compliance$400$4,800Total$697$8,364')
    const { client: other } = await newCustomer(site)
    for (const page of [path, path.replace('quote', 'invoice')])
      expect((await other.get(page)).status).toBe(404)
  })

  test('a request needs its number, is made once, and can be withdrawn', async () => {
    const buyer = await newCustomer(site)
    const leadId = await orderPlan(site, buyer)
    const path = `/account/invoice/${leadId}`
    const fields = {
      shown: valueIn(await buyer.client.get(path), 'shown'),
      billTo: '<b>County</b>\n1 Main St',
    }
    const refused = await buyer.client.post(path, fields)
    expect(noticeIn(refused)).toContain('Please enter your purchase order number')
    expect(refused.dom.querySelector('textarea').text).toContain('1 Main St')

    const send = () => buyer.client.post(path, { ...fields, purchaseOrder: '007' })
    expect((await Promise.all([send(), send()])).map(({ status }) => status)).toEqual([303, 303])
    expect((await waitForMail(site, OWNER_EMAIL, 'Purchase order: 007')).HtmlBody).toContain(
      '&lt;b&gt;County',
    )
    expect(await accountText(buyer)).toContain('Guardian planInvoice requested')
    expect(noticeIn((await startPaying(site, buyer, leadId)).answer)).toContain(
      'You have asked for an invoice',
    )
    expect(noticeIn(await deleteAccount(buyer))).toContain('Withdraw that request')

    await buyer.client.post('/account/withdraw', { invoice: 'request' })
    expect(await accountText(buyer)).toContain('Guardian planNot paid yet')
    expect(await ownerMailKinds(site, leadId)).toEqual(['invoice-requested', 'invoice-withdrawn'])
  })

  test('staff record, renew and end it, and each may be sent twice', async () => {
    const buyer = await awaitingInvoice(site)
    const twice = (path, fields) =>
      Promise.all([staff.post(path, fields), staff.post(path, fields)])
    expect((await twice(buyer.page, terms())).map(({ status }) => status)).toEqual([303, 303])
    expect(await accountText(buyer)).toContain(
      `Guardian planActive$1,450.50 a month. Paid by invoice, purchase order PO-7. It is due for renewal on ${formatDate(dayIn(365))}`,
    )
    expect((await staff.get('/admin?status=won')).text).toContain(buyer.leadId)
    expect(noticeIn(await staff.post(buyer.page, terms({ price: '9' })))).toContain(
      'one subscription at a time',
    )
    expect(noticeIn(await deleteAccount(buyer))).toContain('paid by invoice')

    await site.sql(
      'UPDATE subscriptions SET current_period_end = ? WHERE lead_id = ?',
      sqlTime(-DAY),
      buyer.leadId,
    )
    expect(await accountText(buyer)).toContain('Renewal overdue')
    await twice(buyer.page, terms({ change: 'renew', purchaseOrder: 'PO-8' }))
    expect(await accountText(buyer)).toMatch(/Active.*PO-8/)

    await twice(`${buyer.page}/change`, { change: 'end' })
    expect(await accountText(buyer)).toContain('Guardian planEnded')
    expect(noticeIn(await staff.post(buyer.page, terms({ change: 'renew' })))).toContain(
      'has ended',
    )
    await outboxDrained(site)
    expect(
      mailTo(site, buyer.email)
        .map(({ Subject }) => Subject)
        .sort(),
    ).toEqual([
      'We have your request for an invoice',
      'Welcome: your subscription has started',
      'Your Guardian plan',
      'Your subscription has been updated',
      'Your subscription has ended',
    ])
  })

  test('a sale with no request takes up the open order, and is quoted to the name that was typed', async () => {
    const buyer = await newCustomer(site)
    await addMember(site, buyer)
    const leadId = await orderPlan(site, buyer, { businessName: 'St. Mary’s Clínica' })
    expect(mainText(await buyer.client.get(`/account/quote/${leadId}`))).toContain(
      'ForSt. Mary’s Clínica',
    )
    await staff.post(`/admin/customers/${await organizationOf(site, buyer)}`, terms())
    expect((await staff.get('/admin?status=won')).text).toContain(leadId)
    expect((await buyer.client.get('/account')).dom.querySelectorAll('#billing li')).toHaveLength(1)
    expect(mainText(await staff.get('/admin/customers?q=st+marys+clinica'))).toContain(buyer.email)
  })

  test('two staff on one renewal form lose nothing, and are warned', async () => {
    const buyer = await awaitingInvoice(site)
    await staff.post(buyer.page, terms())
    const request = await orderPlan(site, buyer, {}, 'fortress')
    const shown = valueIn(await staff.get(buyer.page), 'shown')
    const save = (changes) =>
      staff.submit(buyer.page, terms({ change: 'renew', shown, ...changes }))

    expect(noticeIn(await save({ product: 'fortress', price: '4000' }))).toContain('renewed')
    expect(mainText(await staff.get(`/admin/leads/${request}`))).toContain('ProgressPlan changed')
    expect(noticeIn(await save({ renewsOn: dayIn(500) }))).toContain(
      'a colleague changed the plan to Fortress plan and the price to $4,000',
    )
    const { TextBody } = await waitForMail(site, buyer.email, formatDate(dayIn(500)))
    expect(TextBody).toMatch(/Fortress plan.*\$4,000/s)

    const clash = await save({ price: '3000', purchaseOrder: 'PO-9' })
    expect([clash.status, valueIn(clash, 'purchaseOrder'), valueIn(clash, 'shown')]).toEqual([
      409,
      'PO-9',
      shown,
    ])
    expect(noticeIn(clash)).toContain('A colleague has changed the price to $4,000')
    const rows = (await buyer.client.get('/account')).dom.querySelectorAll('#billing li')
    expect(rows.map(({ text }) => text)).toEqual([
      expect.stringMatching(`^Fortress planActive.4,000 .*PO-7.*${formatDate(dayIn(500))}`),
    ])
  })

  test('bad terms are refused by name, and change nothing', async () => {
    const buyer = await awaitingInvoice(site)
    const mistakes = [
      [{ price: '1500,50' }, 'Enter the monthly price'],
      [{ price: '0' }, 'Enter the monthly price'],
      [{ product: 'gold' }, 'Choose a plan'],
      [{ renewsOn: '2027-02-30' }, 'Enter the renewal date'],
      [{ renewsOn: dayIn(-2) }, 'must not be in the past'],
      [{ renewsOn: '2999-01-01' }, 'within 5 years'],
    ]
    for (const [changes, message] of mistakes) {
      const page = await staff.post(buyer.page, terms(changes))
      expect([page.status, noticeIn(page), valueIn(page, 'purchaseOrder')]).toEqual([
        400,
        expect.stringContaining(message),
        'PO-7',
      ])
    }
    expect(await accountText(buyer)).toContain('Invoice requested')
    await staff.post(`${buyer.page}/change`, { change: 'decline' })
    expect(await accountText(buyer)).toContain('Not paid yet')
  })
})

describe('the list of customers', () => {
  const site = useSite()

  test('has each one’s figures, the filters, the revenue and a CSV', async () => {
    const staff = await staffClient(site)
    const [paying, failing, gone] = [
      await newCustomer(site),
      await newCustomer(site),
      await newCustomer(site),
    ]
    await buyPlan(site, paying, { businessName: '=Paying' }, 'fortress')
    await auditSite(site, (await addMember(site, paying)).client, paying.email, 'paying.example')
    await befall(
      site,
      'failPayment',
      (await buyPlan(site, failing, { businessName: 'Failing' })).subscription,
    )
    await befall(site, 'revoke', (await buyPlan(site, gone, { businessName: 'Gone' })).subscription)
    const overdue = await awaitingInvoice(site, { businessName: 'Overdue' })
    await staff.post(overdue.page, terms({ price: '1000', purchaseOrder: '007' }))
    await site.sql(
      'UPDATE subscriptions SET current_period_end = ? WHERE lead_id = ?',
      sqlTime(-DAY),
      overdue.leadId,
    )
    await awaitingInvoice(site, { businessName: 'Asking' })
    for (const [siteUrl, days] of [
      ['ending.example', 3],
      ['fresh.example', 30],
    ]) {
      const { id } = site.polar.succeed((await atCheckout(site, { siteUrl })).checkout)
      await site.polar.webhooks.sent()
      await site.sql('UPDATE subscriptions SET trial_end = ? WHERE id = ?', sqlTime(days * DAY), id)
    }

    const namesIn = async (query) =>
      (await staff.get(`/admin/customers?${query}`)).dom
        .querySelectorAll('[aria-labelledby=list] .font-semibold:not(.badge)')
        .map(({ text }) => text)
    expect(await namesIn('view=past-due')).toEqual(['Overdue', 'Failing'])
    expect(await namesIn('view=trial-ending')).toEqual(['ending.example'])
    expect(await namesIn('view=invoice-requested')).toEqual(['Asking'])
    expect(await namesIn('view=subscribed&q=ING')).toEqual(['ending.example', 'Failing', '=Paying'])
    expect((await staff.get('/admin/customers?view=late')).status).toBe(400)
    expect(mainText(await staff.get('/admin/customers'))).toMatch(
      /\$6,500Monthly recurring revenue.*3Paying.*\$594A month more.*2Trials/,
    )

    const rows = parse((await staff.get('/admin/customers.csv')).text, { bom: true, columns: true })
    expect(rows.map(({ State }) => State)).toEqual([
      'Trial',
      'Trial',
      'Invoice requested',
      'Renewal overdue',
      'Ended',
      'Payment failed',
      'Active',
    ])
    expect(rows[3]).toMatchObject({ 'Paid through': 'Invoice', 'Purchase order': "'007" })
    expect(rows[6]).toMatchObject({
      Organization: "'=Paying",
      Owners: paying.email,
      Plan: 'Fortress plan',
      'Monthly price (USD)': '4000.00',
      Next: 'Renews',
      'Next at (UTC)': expect.stringContaining(dayIn(30)),
      People: '2',
      Sites: '1',
      Leads: '2',
    })
  })

  test('pages through more than fit, in the list and in the CSV', async () => {
    const staff = await staffClient(site)
    await site.sql(
      `WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 120)
       INSERT INTO organizations (id, name, created_at) SELECT 'many-' || i, 'Many ' || i, ? FROM n`,
      sqlTime(),
    )
    const seen = []
    for (let path = '/admin/customers?q=many'; path;) {
      const { dom } = await staff.get(path)
      seen.push(
        ...dom
          .querySelectorAll('[aria-labelledby=list] a')
          .map(({ attributes }) => attributes.href),
      )
      path = dom.querySelector('a[href*="older="]')?.attributes.href
    }
    const csv = parse((await staff.get('/admin/customers.csv?q=many')).text, {
      bom: true,
      columns: true,
    })
    await site.sql("DELETE FROM organizations WHERE id LIKE 'many-%'")
    expect([seen.length, new Set(seen).size, csv.length]).toEqual([120, 120, 120])
  })
})
