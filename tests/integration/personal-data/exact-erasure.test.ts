// Random people with short, common names write about each other, and one is erased. For more runs,
// or for others: RUNS=40 SEED=2 npx vitest run exact-erasure
import fc from 'fast-check'
import { expect, onTestFinished, test } from 'vitest'
import { erase, privacyPage, sendLead, staffClient } from '../../../dev/harness/admin'
import { noticeIn } from '../../../dev/harness/billing'
import { outboxDrained } from '../../../dev/harness/mail'
import { connectedSite, withBackdoors } from '../../support/care'
import {
  addMember,
  askForInvoice,
  auditSite,
  deleteAccount,
  newCustomer,
  orderPlan,
  organizationOf,
} from '../../support/customers'
import { useSite } from '../../support/use-site'
import { databaseState } from '../repeats/database-state'

const RUNS = Number(process.env.RUNS ?? 24)
const SEED = Number(process.env.SEED ?? 1)

const site = useSite(({ slack }) => slack.settings)

const NAMES = ['Ann', 'Al', 'Ed', 'Jo', 'Li', 'An', 'Max', 'May', 'Will', '李明']
const PROSE =
  'Annapolis Clinic, 12 St Anne Street. Edith, Jon and Alice will pay Lisa in May. 李明华'

const person = fc.record({
  name: fc.constantFrom(...NAMES),
  phone: fc.constantFrom('12', '555 0100', '555 01000'),
  /** Whom their order and their audit name as the contact: themselves, or someone after them. */
  orderFor: fc.constantFrom(0, 0, 1, 2),
  auditFor: fc.constantFrom(0, 1, 2),
  hasSite: fc.boolean(),
})

/** Taken in turn, so that a short run has each. In a team, the second person joins the first. */
const SITUATIONS = [
  { isTeam: false, who: 0, bySelf: false },
  { isTeam: false, who: 1, bySelf: true },
  { isTeam: true, who: 0, bySelf: false },
  { isTeam: true, who: 1, bySelf: true },
  { isTeam: true, who: 2, bySelf: false },
  { isTeam: true, who: 1, bySelf: false },
]

const words = (list) => list.split(' ')

const OF_ORGANIZATION = words(
  'organizations subscriptions invoice_requests checkouts sites reports scans findings connections software_lists summaries',
)
const OF_LEAD = words('leads enquiries plan_requests audit_requests phone_calls')
const CONTACT = words('person_id email name contact_name phone opted_in opted_in_at opt_in_wording')
/** Which account or lead a row is tied to, and what is derived from other columns. */
const LINKS = words('lead_id user_id claimed_by_email fingerprint searchable')

/** What an export leaves out: secrets, the search index, ids that join rows, and how mail is queued. */
const WITHHELD = {
  tables: words('tokens lead_words'),
  columns: [
    ...LINKS,
    ...words('id site_id organization_id person_id named_user_id actor seen matched_feed'),
    ...words('password_hash token_hash secret_hash expires_at'),
    ...words('body channel budget hold_reason next_attempt_at message_id notification_id'),
  ],
}

async function openRows() {
  const database = await databaseState(site)
  onTestFinished(database.close)
  const keys = await site.sql(`SELECT t.name AS "table", c.name FROM sqlite_schema t,
    pragma_table_info(t.name) c WHERE t.type = 'table' AND c.pk`)
  const keyOf = (table, row) =>
    keys.filter((key) => key.table === table).map(({ name }) => row[name])
  return async () =>
    new Map(
      (await database.read())
        .filter(({ name }) => name !== 'post_results')
        .flatMap(({ name: table, json }) =>
          JSON.parse(json).map((row) => [`${table} ${keyOf(table, row)}`, { table, row }]),
        ),
    )
}

/** Makes the people and their records. Each row is noted with who made it, and about whom. */
async function populate(drawn, isTeam, domain, staff, readRows) {
  const origins = new Map()
  async function note(by = null, about = by) {
    await outboxDrained(site)
    // A search brings its index up to date.
    await staff.get('/admin?q=a')
    for (const key of (await readRows()).keys())
      if (!origins.has(key)) origins.set(key, { by, about })
  }
  await note()

  const people = []
  for (const [index, one] of drawn.entries()) {
    // Each email is the end of the next one.
    const email = `${['ann', 'jo.ann', 'mary.jo.ann'][index]}@${domain}`
    const isMember = isTeam && index === 1
    const account = await (isMember
      ? addMember(site, people[0], { email })
      : newCustomer(site, { email }))
    people.push({ ...one, ...account, isMember, isAlone: !isTeam || index === 2 })
    await note(people[index])
  }
  const text = `${people.map(({ name, phone, email }) => `${name} (${phone}, ${email})`).join(' ')} ${PROSE}`
  const addNote = (id) =>
    staff.post(`/admin/leads/${id}`, { status: 'new', shown: 'new', note: text })

  for (const [index, by] of people.entries()) {
    const { name, email } = by
    // Its notification is held, so it keeps its body.
    await addNote(
      await sendLead(site, '/contact', { name, email, company: PROSE, message: text, k7q: 'x' }),
    )
    await note(by)

    const audited = people[(index + by.auditFor) % 3]
    const fields = { name: audited.name, company: `${name} & Co`, opted_in: 'on' }
    await auditSite(site, by.client, audited.email, `audit${index}.${domain}`, fields)
    await note(by, audited)
    if (by.isMember) continue

    const contact = people[(index + by.orderFor) % 3]
    const details = {
      email: contact.email,
      contactName: contact.name,
      phone: contact.phone,
      businessName: PROSE,
    }
    const leadId = await orderPlan(site, by, details)
    await askForInvoice(by, leadId, { billTo: text, purchaseOrder: `${contact.name}-12` })
    await addNote(leadId)
    await staff.post(`/admin/customers/${await organizationOf(site, by)}`, {
      ...{
        change: 'record',
        product: 'guardian',
        price: '1500',
        purchaseOrder: `${contact.name}-12`,
      },
      renewsOn: `${new Date().getFullYear() + 1}-06-01`,
    })
    await note(by, contact)
    if (by.hasSite) {
      await (await connectedSite(site, by, `site${index}.${domain}`)).scan(withBackdoors())
      await note(by)
    }
  }
  return { people, origins }
}

/** Whether this change to a row is the erased person's to ask for. `column` is null if it went. */
function isTheirs({ table, row }, column, { by, about }, erased) {
  if (table === 'users' && column === 'role') return !erased.isAlone && !erased.isMember
  if (table === 'outbox' && !column) {
    return !row.notification_id
      ? row.recipient === erased.email || row.named_user_id === erased.id
      : by === erased || about === erased
  }
  if (by !== erased && about !== erased) return false
  // A site that they audited for someone else passes from their organization to that person.
  if (table === 'sites' && column === 'organization_id') return by === erased && erased.isAlone
  if (column) return LINKS.includes(column) || (about === erased && CONTACT.includes(column))
  if (OF_ORGANIZATION.includes(table)) return by === erased && erased.isAlone
  if (OF_LEAD.includes(table) || table === 'lead_events') return by === erased && about === erased
  return true
}

/** A stored value as the export writes it. Numbers and flags are too common to be looked for. */
function asExported(value) {
  if (/^[{[]/.test(value)) return JSON.stringify(JSON.parse(value))
  return JSON.stringify(value.replace(/\+00:00$/, 'Z'))
}

test(
  'an erasure changes no byte of anyone else’s data, and all that it removes was in the export',
  { timeout: RUNS * 60_000 },
  async () => {
    const [staff, readRows] = [await staffClient(site), await openRows()]
    const seen = new Set()
    let runs = 0

    async function run(drawn) {
      const { isTeam, who, bySelf } = SITUATIONS[runs % SITUATIONS.length]
      const { people, origins } = await populate(
        drawn,
        isTeam,
        `run${++runs}.example`,
        staff,
        readRows,
      )
      const erased = people[who]
      // Nobody can go while they are charged.
      if (erased.isAlone) {
        await site.sql(
          "UPDATE subscriptions SET status = 'canceled' WHERE organization_id = ?",
          await organizationOf(site, erased),
        )
      }
      const exported = JSON.stringify(
        JSON.parse((await staff.get(privacyPage(erased.email, 'export'))).text),
      )

      const before = await readRows()
      const answer = await (bySelf ? deleteAccount(erased) : erase(staff, erased.email))
      expect(noticeIn(answer)).toMatch(/Account deleted|Address erased/)
      const after = await readRows()

      const [notTheirs, notExported] = [[], []]
      for (const [key, stored] of before) {
        const { table, row } = stored
        const now = after.get(key)?.row
        // Each request of the staff member renews their session.
        if (table === 'sessions' && now) continue
        const lost = Object.keys(row).filter((column) => !now || now[column] !== row[column])
        if (lost.length > 0) seen.add(`${now ? 'changed' : 'deleted'} ${table}`)
        for (const column of now ? lost : [null]) {
          if (!isTheirs(stored, column, origins.get(key) ?? {}, erased))
            notTheirs.push([key, column, row, now])
        }
        for (const column of WITHHELD.tables.includes(table) ? [] : lost) {
          const value = row[column]
          if (
            typeof value !== 'string' ||
            WITHHELD.columns.includes(column) ||
            // A notification's recipient is the firm.
            (row.notification_id && column === 'recipient') ||
            (now && column === 'role')
          )
            continue
          if (!exported.includes(asExported(value))) notExported.push([key, column, value])
        }
      }
      expect(notTheirs).toEqual([])
      expect(notExported).toEqual([])
      const left = [...after].filter(([, { row }]) => Object.values(row).includes(erased.email))
      expect(left).toEqual([])
    }

    await fc.assert(fc.asyncProperty(fc.tuple(person, person, person), run), {
      seed: SEED,
      numRuns: RUNS,
      endOnFailure: true,
    })
    expect([...seen]).toEqual(
      expect.arrayContaining([
        ...['changed plan_requests', 'changed audit_requests'],
        ...['deleted subscriptions', 'deleted connections', 'deleted reports', 'changed users'],
      ]),
    )
  },
)
