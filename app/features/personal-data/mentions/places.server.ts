// The free text in which one person can mention another. An erasure never changes it. Staff can.
import { PURCHASE_ORDER } from '~/features/billing/invoice/forms'
import { detailsOf, replaceContact, withDetails } from '~/features/leads/details'
import { rewriteMorningMail } from '~/features/leads/next-steps/morning-mail.server'
import { ownerNotification } from '~/features/leads/owner-notification.server'
import type { Transaction } from '~/platform/db/client.server'
import { MESSAGE_MAX, NAME_MAX } from '~/platform/forms/fields'
import { rewriteUnsent } from '~/platform/mail/outbox.server'

type Place = {
  label: string
  table: string
  column: string
  /** The table's primary key, unless that is `id`. */
  key?: string
  /** What the text belongs to, and the column with that thing's id. */
  owner: ['lead' | 'organization' | 'site', string]
  max: number
  multiline?: boolean
  /** Narrows the table's rows. */
  where?: string
  /** It is one of a lead's answers, which the firm's notification quotes. */
  isAnswer?: boolean
}

const answer = { owner: ['lead', 'id'], isAnswer: true } satisfies Partial<Place>
const billing = { owner: ['organization', 'organization_id'] } satisfies Partial<Place>
const subscription = { ...billing, table: 'subscriptions' }
const invoiceRequest = { ...billing, table: 'invoice_requests', key: 'organization_id' }

const line = { max: NAME_MAX }
const long = { max: MESSAGE_MAX, multiline: true }
const billTo = { column: 'bill_to', max: 1000, multiline: true }
const purchaseOrder = { column: 'purchase_order', max: PURCHASE_ORDER.max }

const described = {
  note: {
    ...long,
    label: 'Staff’s note on a lead',
    table: 'lead_events',
    column: 'text',
    owner: ['lead', 'lead_id'],
    where: "type = 'note'",
  },
  message: { ...answer, ...long, label: 'A message', table: 'enquiries', column: 'message' },
  company: { ...answer, ...line, label: 'A lead’s company', table: 'leads', column: 'company' },
  'call-time': {
    ...answer,
    ...line,
    label: 'A time to call back',
    table: 'callback_requests',
    column: 'preferred_time',
  },
  organization: {
    ...line,
    label: 'An organization’s name',
    table: 'organizations',
    column: 'name',
    owner: ['organization', 'id'],
  },
  'bill-to': { ...subscription, ...billTo, label: 'Bill To of a subscription' },
  'purchase-order': {
    ...subscription,
    ...purchaseOrder,
    label: 'Purchase order of a subscription',
  },
  'requested-bill-to': { ...invoiceRequest, ...billTo, label: 'Bill To of an invoice request' },
  'requested-purchase-order': {
    ...invoiceRequest,
    ...purchaseOrder,
    label: 'Purchase order of an invoice request',
  },
  reason: {
    ...long,
    label: 'Why a finding is expected',
    table: 'findings',
    column: 'expected_reason',
    owner: ['site', 'site_id'],
  },
} satisfies Record<string, Place>

export type PlaceName = keyof typeof described

export const places: Record<PlaceName, Place> = described

export const placeNames = Object.keys(places) as PlaceName[]

export type TextRef = { place: PlaceName; id: string }

export type TextRow = { id: string; text: string; ownerId: string | null }

/** SQL for the place's `TextRow`s, to which a condition can be added with AND. */
export function selectTexts(place: PlaceName) {
  const { table, column, key = 'id', owner, where = 'true' } = places[place]
  return `SELECT ${key} AS id, ${column} AS text, ${owner[1]} AS ownerId FROM ${table}
    WHERE ${column} IS NOT NULL AND ${where}`
}

/** The same for one row, whose id is the parameter. */
export const selectText = (place: PlaceName) =>
  `${selectTexts(place)} AND ${places[place].key ?? 'id'} = ?`

export const readText = async (tx: Transaction, { place, id }: TextRef) =>
  (await tx.$queryRawUnsafe<TextRow[]>(selectText(place), id)).at(0)

/** A company is also in the lead's details, the search index and the morning mail. */
async function copyCompany(tx: Transaction, id: string, company: string) {
  const lead = await tx.lead.update({ where: { id }, data: { searchable: false } })
  await tx.leadWord.deleteMany({ where: { leadId: id } })
  await replaceContact(tx, lead, { company })
  if (lead.nextStepOn) await rewriteMorningMail(tx)
}

async function rewriteNotification(tx: Transaction, id: string) {
  const lead = await tx.lead.findUniqueOrThrow({ where: { id }, include: withDetails })
  const message = ownerNotification(lead.kind, { ...detailsOf(lead), id, email: lead.email }, lead)
  await rewriteUnsent(tx, message.kind, message, id)
}

/** Changes a text and each copy of it. Returns 0 if it is gone, or says this already. */
export async function writeText(tx: Transaction, { place, id }: TextRef, text: string) {
  const { table, column, key = 'id', isAnswer } = places[place]
  const sql = `UPDATE ${table} SET ${column} = ? WHERE ${key} = ? AND ${column} != ?`
  const count = await tx.$executeRawUnsafe(sql, text, id, text)
  if (count > 0 && place === 'company') await copyCompany(tx, id, text)
  if (count > 0 && isAnswer) await rewriteNotification(tx, id)
  return count
}
