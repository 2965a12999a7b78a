import { ENDED_STATUSES } from '~/features/billing/subscription-status'
import { countRows, db } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'
import { normalizeEmail } from '~/platform/forms/email'
import { DAY, fromNow } from '~/platform/time'
import { choiceParam, searchText } from '../query.server'
import { planSearch } from '../search/plan-search.server'
import { TRIAL_ENDING_DAYS, views, type View } from './views'

const { sql } = Prisma

/** The list and its CSV read the same parameters. */
export const readCustomerFilter = (request: Request) => ({
  q: searchText(request),
  view: choiceParam(request, 'view', views),
})

export type CustomerFilter = ReturnType<typeof readCustomerFilter>

const subscribers = (condition: Prisma.Sql) =>
  sql`SELECT organization_id FROM subscriptions WHERE organization_id IS NOT NULL AND ${condition}`

/** The ids of the organizations in each view. */
const idsIn: Record<View, () => Prisma.Sql> = {
  subscribed: () => subscribers(sql`status NOT IN (${Prisma.join(ENDED_STATUSES)})`),
  'past-due': () => sql`${subscribers(sql`status = 'past_due' AND NOT cancel_at_period_end`)} UNION
    ${subscribers(sql`status = 'active' AND provider = 'invoice' AND current_period_end < ${new Date()}`)}`,
  'trial-ending': () =>
    subscribers(sql`status = 'trialing' AND trial_end < ${fromNow(TRIAL_ENDING_DAYS * DAY)}`),
  'invoice-requested': () => sql`SELECT organization_id FROM invoice_requests`,
}

/** By the inbox's search, which ignores accents and punctuation as SQLite cannot. */
async function hasMatchingLead(text: string) {
  const { where, isRare } = await planSearch(text)
  const matches = sql`FROM users u JOIN leads l ON l.user_id = u.id WHERE ${where}`
  return isRare
    ? sql`id IN (SELECT u.organization_id ${matches})`
    : sql`EXISTS (SELECT 1 ${matches} AND u.organization_id = organizations.id)`
}

async function matching(text: string) {
  const email = normalizeEmail(text)
  if (!email) return sql`(instr(lower(name), lower(${text})) > 0 OR ${await hasMatchingLead(text)})`
  return sql`id IN (
    SELECT organization_id FROM users WHERE email = ${email}
    UNION SELECT u.organization_id FROM earlier_emails e JOIN users u ON u.id = e.user_id WHERE e.email = ${email})`
}

/** Ids, newest first, starting after the organization `past`. */
export async function findCustomers(
  { q, view }: CustomerFilter,
  limit: number,
  past?: string | null,
) {
  const conditions = [
    sql`TRUE`,
    ...(view ? [sql`id IN (${idsIn[view]()})`] : []),
    ...(q ? [await matching(q)] : []),
    ...(past
      ? [sql`(created_at, id) < (SELECT created_at, id FROM organizations WHERE id = ${past})`]
      : []),
  ]
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM organizations WHERE ${Prisma.join(conditions, ' AND ')}
    ORDER BY created_at DESC, id DESC LIMIT ${limit}`
  return rows.map(({ id }) => id)
}

export const countCustomers = (view: View, limit: number) =>
  countRows(sql`${idsIn[view]()} LIMIT ${limit}`)

/** Monthly recurring revenue is what is being charged: a failed payment counts, a trial does not. */
export async function revenue() {
  const rows = await db().$queryRaw<{ status: string; count: bigint; cents: bigint }[]>`
    SELECT status, count(*) AS count, sum(amount_cents) AS cents FROM subscriptions
    WHERE status IN ('active', 'past_due', 'trialing') AND organization_id IS NOT NULL GROUP BY status`
  const total = (field: 'count' | 'cents', ...statuses: string[]) =>
    rows.reduce((sum, row) => sum + (statuses.includes(row.status) ? Number(row[field]) : 0), 0)
  return {
    monthlyCents: total('cents', 'active', 'past_due'),
    paying: total('count', 'active', 'past_due'),
    trialCents: total('cents', 'trialing'),
    trials: total('count', 'trialing'),
  }
}
