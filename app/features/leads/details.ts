import type { Transaction } from '~/platform/db/client.server'
import type { LeadKind, Prisma } from '~/platform/db/generated/client'
import { yesOrNo } from '~/platform/text'
import { formatDateTime, formatSpreadsheetTime } from '~/platform/time'
import { kinds, leadKinds, type TableOf } from './kinds'
import type { ContactField, Description, Place } from './kinds/description'

type Table = TableOf<LeadKind>

type Row = Record<string, unknown>

type Answer = [label: string, value: string | null]

// TypeScript cannot see that a kind's description and its row belong together.
const descriptionOf = (kind: LeadKind) => leadKinds[kind] as unknown as Description<Row>

const expandFields = (kind: LeadKind) =>
  Object.entries(descriptionOf(kind).fields).map(([column, field]) => ({
    column,
    ...(typeof field === 'string' ? { mail: field, page: field, csv: field } : field),
  }))

// Expanded once, since the CSV reads them for every row.
const fieldsByKind = new Map(kinds.map((kind) => [kind, expandFields(kind)]))

const fieldsOf = (kind: LeadKind) => fieldsByKind.get(kind) ?? []

const including = (some: LeadKind[]) =>
  Object.fromEntries(some.map((kind) => [leadKinds[kind].table, true]))

/** The Prisma `include` that loads the details of any kind of lead. */
export const withDetails = including(kinds) as Record<Table, true>

/** The same for only the kinds that ask for a phone number, since each table costs a query. */
export const withPhone: Partial<typeof withDetails> = including(
  kinds.filter((kind) => fieldsOf(kind).some((field) => field.contact === 'phone')),
)

export type DetailedLead = Prisma.LeadGetPayload<{ include: typeof withDetails }>

type Writer = {
  create: <Data extends Row>(args: { data: Data }) => Promise<Data>
  update: (args: { where: { id: string }; data: Row }) => Promise<unknown>
}

// The tables' methods cannot be called as a union, so the caller answers for the row's shape.
export const detailsTable = (tx: Transaction, kind: LeadKind) =>
  tx[leadKinds[kind].table] as unknown as Writer

/** The row that holds a lead's answers. */
export const detailsOf = (lead: { kind: LeadKind } & Partial<Record<Table, Row | null>>) =>
  lead[leadKinds[lead.kind].table] ?? null

export function contactOf(kind: LeadKind, row: Row | null) {
  const found: Partial<Record<ContactField, string>> = {}
  for (const { column, contact } of fieldsOf(kind)) {
    const value = row?.[column]
    if (contact && typeof value === 'string') found[contact] = value
  }
  return found
}

/** Overwrites those of the given contact details that the lead's kind has. */
export async function replaceContact(
  tx: Transaction,
  { id, kind }: { id: string; kind: LeadKind },
  values: Partial<Record<ContactField, string | null>>,
) {
  const changes = fieldsOf(kind).flatMap(({ column, contact }) =>
    contact && contact in values ? [[column, values[contact]]] : [],
  )
  await detailsTable(tx, kind).update({ where: { id }, data: Object.fromEntries(changes) })
}

function textOf(value: unknown, place: Place) {
  if (value === null) return null
  if (typeof value === 'boolean') return yesOrNo(value)
  if (!(value instanceof Date)) return String(value)
  return place === 'csv' ? formatSpreadsheetTime(value) : formatDateTime(value)
}

/** The answers as one place shows them. With no row, every value is null. */
export const answersOf = (kind: LeadKind, row: Row | null, place: Place) =>
  fieldsOf(kind).flatMap(({ column, [place]: display }): Answer[] => {
    if (!display) return []
    if (typeof display === 'string') return [[display, row && textOf(row[column], place)]]
    return [[display.label, row && display.text(row)]]
  })

export const announcementOf = (kind: LeadKind, row: Row) => descriptionOf(kind).announce?.(row)

export const summaryOf = (kind: LeadKind, row: Row | null) =>
  row ? descriptionOf(kind).summary(row) : ''
