// Each rule stands beside its query, in which the lead is `l`.
import { Prisma, type Enquiry, type Lead, type StaffStatus } from '~/platform/db/generated/client'
import { fromNow, HOUR } from '~/platform/time'
import { USUAL_RESPONSE_HOURS } from './response-time'

const { sql } = Prisma

/** The ids of the enquiries that customers sent. */
export const customerMessages = sql`SELECT id FROM enquiries WHERE reply_due_at >= ${new Date(0)}`

type Marked = Pick<Lead, 'staffStatus' | 'paidAt'>

/** Any one of `conditions` is enough. They are apart so that each can use an index of its own. */
type Rule<Row> = { test: (lead: Row) => boolean; conditions: () => Prisma.Sql[] }

/** A paid lead is won, whatever staff have set. */
const won: Rule<Marked> = {
  test: (lead) => lead.staffStatus === 'won' || lead.paidAt !== null,
  conditions: () => [
    sql`l.staff_status = 'won'`,
    // A range, because for IS NOT NULL SQLite reads the table instead of the index.
    sql`l.rowid IN (SELECT rowid FROM leads WHERE paid_at >= ${new Date(0)})`,
  ],
}

export const statusOf = (lead: Marked) => (won.test(lead) ? 'won' : lead.staffStatus)

const unpaid = (status: StaffStatus): Rule<Marked> => ({
  test: (lead) => statusOf(lead) === status,
  conditions: () => [sql`l.staff_status = ${status} AND l.paid_at IS NULL`],
})

const overdueSince = () => fromNow(-USUAL_RESPONSE_HOURS * HOUR)

/** A new lead is overdue after the usual time, but a customer's message has a due time of its own. */
const overdue: Rule<Lead & { enquiry: Enquiry | null }> = {
  test: (lead) =>
    statusOf(lead) === 'new' &&
    (lead.enquiry?.replyDueAt
      ? lead.enquiry.replyDueAt <= new Date()
      : lead.createdAt <= overdueSince()),
  conditions: () => [
    sql`${hasStatus('new')} AND l.created_at <= ${overdueSince()}
      AND NOT EXISTS (SELECT 1 FROM enquiries WHERE id = l.id AND reply_due_at IS NOT NULL)`,
    sql`${hasStatus('new')} AND l.id IN (
      SELECT id FROM enquiries WHERE reply_due_at <= ${new Date()} AND answered_at IS NULL)`,
  ],
}

export const statusRules = {
  new: unpaid('new'),
  contacted: unpaid('contacted'),
  lost: unpaid('lost'),
  won,
  overdue,
}

export const hasStatus = (status: StaffStatus): Prisma.Sql =>
  sql`(${Prisma.join(statusRules[status].conditions(), ' OR ')})`
