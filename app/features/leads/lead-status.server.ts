// Each rule stands beside its query, in which the lead is `l`.
import { Prisma, type Enquiry, type Lead, type StaffStatus } from '~/platform/db/generated/client'
import { fromNow, HOUR } from '~/platform/time'
import { USUAL_RESPONSE_HOURS } from './response-time'

const { sql } = Prisma

/** The ids of the enquiries that customers sent. */
export const customerMessages = sql`SELECT id FROM enquiries WHERE reply_due_at IS NOT NULL`

type Marked = Pick<Lead, 'staffStatus' | 'paidAt'>

/** `isRare` says that it lists the ids of a few leads, which are best looked up one by one. */
export type LeadCondition = { where: Prisma.Sql; isRare?: boolean }

/** Any one of `conditions` is enough. They are apart so that each can use an index of its own. */
type Rule<Row> = { test: (lead: Row) => boolean; conditions: () => LeadCondition[] }

/** A paid lead is won, whatever staff have set. */
const won: Rule<Marked> = {
  test: (lead) => lead.staffStatus === 'won' || lead.paidAt !== null,
  conditions: () => [
    { where: sql`l.staff_status = 'won'` },
    { where: sql`l.rowid IN (SELECT rowid FROM leads WHERE paid_at IS NOT NULL)`, isRare: true },
  ],
}

export const statusOf = (lead: Marked) => (won.test(lead) ? 'won' : lead.staffStatus)

const unpaid = (status: StaffStatus): Rule<Marked> => ({
  test: (lead) => statusOf(lead) === status,
  conditions: () => [{ where: sql`l.staff_status = ${status} AND l.paid_at IS NULL` }],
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
    {
      // The `+` leaves it to a page's own bounds where SQLite starts in the index.
      where: sql`${hasStatus('new')} AND +l.created_at <= ${overdueSince()}
        AND NOT EXISTS (${customerMessages} AND id = l.id)`,
    },
    {
      where: sql`${hasStatus('new')}
        AND l.id IN (${customerMessages} AND reply_due_at <= ${new Date()} AND answered_at IS NULL)`,
      isRare: true,
    },
  ],
}

export const statusRules = {
  new: unpaid('new'),
  contacted: unpaid('contacted'),
  lost: unpaid('lost'),
  won,
  overdue,
}

export function hasStatus(status: StaffStatus): Prisma.Sql {
  const conditions = statusRules[status].conditions().map(({ where }) => where)
  return Prisma.join(conditions, ' OR ', '(', ')')
}
