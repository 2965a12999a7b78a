import { parse as parseCsv } from 'csv-parse/sync'
import { describe, expect, test } from 'vitest'
import { sharedColumns } from '~/features/admin/export/columns.server'
import { answersOf } from '~/features/leads/details'
import { leadKinds } from '~/features/leads/kinds'
import { LeadKind } from '~/platform/db/generated/enums'
import { clientFor, createUser } from '../../dev/harness/accounts'
import { staffClient } from '../../dev/harness/admin'
import { confirmReview, detailsFields, reachReview } from '../../dev/harness/billing'
import { createClient } from '../../dev/harness/client'
import { auditFields, contactFields, prospectFields } from '../../dev/harness/forms'
import { waitForMail } from '../../dev/harness/mail'
import { OWNER_EMAIL } from '../../dev/stand-ins'
import { useSite } from '../support/use-site'

const site = useSite()

/** For each kind: how to send one, and answers that must then be shown, under their labels. */
const examples = {
  audit: {
    send: (client, email) => client.post('/audit', auditFields({ email, uses_wordpress: 'on' })),
    answers: { Industry: 'Healthcare', 'Uses WordPress': 'Yes' },
    stored: { industry: 'Healthcare', usesWordpress: true },
    onAccount: 'Audit request',
  },
  trial: {
    send: (client, email) => client.post('/free-trial', prospectFields({ email })),
    answers: { Website: 'https://example.com/' },
    stored: { leadSource: 'free_trial', includeAccessibility: false },
    onAccount: 'Free trial request',
  },
  enterprise: {
    send: (client, email) => client.post('/enterprise?stage=contact', prospectFields({ email })),
    answers: { Website: 'https://example.com/' },
    stored: { leadSource: 'enterprise_signup' },
    onAccount: 'Enterprise trial',
  },
  plan: {
    send: async (client, email) =>
      confirmReview(client, await reachReview(client, 'sentinel', detailsFields({ email }))),
    answers: { Websites: '2' },
    stored: { plan: 'sentinel', amountCents: 2500_00 },
    onAccount: 'Plan request',
  },
  callback: {
    send: (client, email) => client.post('/book', { name: 'Pat', email, preferredTime: 'Noon' }),
    answers: { 'Best time to call': 'Noon' },
    stored: { preferredTime: 'Noon' },
    onAccount: 'Call request',
  },
  enquiry: {
    send: (client, email) => client.post('/contact', contactFields({ email, message: '"A", b' })),
    answers: { Message: '"A", b' },
    stored: { message: '"A", b' },
    onAccount: 'Message',
  },
  phone: {
    send: (_client, email, staff) =>
      staff.post('/admin/phone-lead', { name: 'Pat', email, company: 'Acme' }),
    answers: { Company: 'Acme' },
    stored: { company: 'Acme', phone: null },
    onAccount: 'Phone call',
    isAnnounced: false,
  },
}

const factsOn = ({ dom }) =>
  Object.fromEntries(dom.querySelectorAll('dt').map((dt) => [dt.text, dt.nextElementSibling.text]))

// The kinds come from the schema, so a new one fails here until it has an example.
describe.each(Object.values(LeadKind))('a lead of the kind %s', (kind) => {
  test("is in the owner's mail, the back office, the CSV, the account and the export", async () => {
    expect(Object.keys(examples)).toContain(kind)
    const { send, stored, onAccount, isAnnounced = true } = examples[kind]
    const answers = { ...examples[kind].answers, ...(isAnnounced && { Campaign: 'spring' }) }
    const user = await createUser(site)
    const [sender, staff] = [await clientFor(site, user), await staffClient(site)]
    await sender.get('/?utm_source=news&utm_campaign=spring')
    await send(sender, user.email, staff)
    const [{ id }] = await site.sql('SELECT id FROM leads WHERE email = ?', user.email)

    if (isAnnounced) {
      const mail = await waitForMail(site, OWNER_EMAIL, `/admin/leads/${id}`)
      expect(mail.ReplyTo).toBe(user.email)
      for (const [label, value] of Object.entries(answers)) {
        expect(mail.TextBody).toContain(`\n${label}: ${value}\n`)
      }
    }

    const inbox = await staff.get(`/admin?source=${kind}`)
    expect(inbox.dom.querySelector(`a[href="/admin/leads/${id}"]`).text).toContain(user.email)
    expect(factsOn(await staff.get(`/admin/leads/${id}`))).toMatchObject(answers)

    const csv = await staff.get(`/admin/leads.csv?source=${kind}`)
    expect(parseCsv(csv.text, { columns: true })).toMatchObject([{ 'Lead ID': id, ...answers }])

    const headings = (await sender.get('/account')).dom.querySelectorAll('main li h3')
    expect(headings.at(-1).text).toBe(onAccount)

    const { requests } = JSON.parse((await sender.get('/account/download')).text)
    expect(requests).toMatchObject([{ id, kind, details: stored }])
  })

  test('has no label that would hide another', () => {
    const shared = {
      mail: [],
      page: ['Email', 'Phone', 'Company', 'Website', 'Received'],
      csv: Object.keys(sharedColumns),
    }
    for (const [place, taken] of Object.entries(shared)) {
      const labels = [...taken, ...answersOf(kind, null, place).map(([label]) => label)]
      expect(labels, place).toEqual([...new Set(labels)])
    }
  })

  test('is on the privacy page', async () => {
    const { title, text } = leadKinds[kind].privacy
    const { dom } = await createClient(site).get('/privacy')
    const entries = dom.querySelectorAll('li').filter((item) => item.text === `${title}: ${text}`)
    expect(entries).toHaveLength(1)
  })
})
