import type { LucideIcon } from 'lucide-react'
import type { Prisma } from '~/platform/db/generated/client'
import { sentenceCase } from '~/platform/text'

type Relations = Prisma.$LeadPayload['objects']

/** The row of each table that a lead has at most one of. */
type Rows = {
  [Name in keyof Relations as Relations[Name] extends unknown[] ? never : Name]: NonNullable<
    Relations[Name]
  > extends { scalars: infer Row }
    ? Row
    : never
}

/** A table of answers whose rows share their lead's id, under its name in the `Lead` model. */
export type DetailsTable = keyof Rows & Uncapitalize<Prisma.ModelName>

export type Details<Table extends DetailsTable> = Rows[Table]

/** The owner's notification, the lead's page in the back office, and the CSV export. */
export type Place = 'mail' | 'page' | 'csv'

/** A label, a label with its own wording of the value, or null to leave the field out. */
export type Display<Row> = string | { label: string; text: (row: Row) => string | null } | null

export type ContactField = 'name' | 'company' | 'email' | 'website' | 'phone'

/** A bare label shows the field in every place. */
export type Field<Row> = string | (Record<Place, Display<Row>> & { contact?: ContactField })

/** The words of the owner's notification, around the answers. */
export type Announcement = { kind: string; subject: string; heading?: string; expectation: string }

export type Description<Row> = {
  names: {
    /** In the back office and the CSV. */
    staff: string
    /** On the sender's account page. */
    account: string
    /** Completes the subject "New …" of the owner's notification. */
    notification: string
  }
  Icon: LucideIcon
  /** What the privacy page says that this form stores. */
  privacy: { title: string; text: string }
  /** A few words for its line in the inbox. */
  summary: (row: Row) => string
  /** For a row that the owner must not take for an ordinary lead. */
  announce?: (row: Row) => Announcement | null
  /** Every column, in the order shown, so a new one does not compile until it is described. */
  fields: Record<Exclude<keyof Row, 'id'>, Field<Row>>
}

export const describeKind = <Table extends DetailsTable>(
  table: Table,
  description: Description<Details<Table>>,
) => ({ table, ...description })

/** A contact detail. The back office and the CSV show these in the same place for every kind. */
export const contact = (field: ContactField, label = sentenceCase(field)) => ({
  contact: field,
  mail: label,
  page: null,
  csv: null,
})

/** Shown nowhere. Spread it to name only the places that do show a field. */
export const hidden = { mail: null, page: null, csv: null }

/** A status that follows the visitor's own steps and Polar. */
export const progress = <Row>(status: (row: Row) => string) => ({
  ...hidden,
  page: { label: 'Progress', text: (row: Row) => sentenceCase(status(row)) },
  csv: 'Progress',
})
