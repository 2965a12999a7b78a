import { db } from '~/platform/db/client.server'
import type { Prisma } from '~/platform/db/generated/client'
import { buildSummary } from './build-summary.server'
import { dueMonths, withCareHistory, type Customer } from './due-months.server'
import { summaryIn, type Figures } from './summary'

/** The caller's filter decides whose summaries these are. */
export const findCustomer = (where: Prisma.OrganizationWhereInput) =>
  db().organization.findFirst({ where, select: withCareHistory })

export async function requireCustomer(where: Prisma.OrganizationWhereInput) {
  const customer = await findCustomer(where)
  if (!customer) throw new Response('No such customer', { status: 404 })
  return customer
}

export type ListedMonth = {
  month: string
  isKept: boolean
  sites: number
  total: Figures
  /** Set if a colleague brought it from an organization of their own. */
  from?: { id: string; name: string }
}

type KeptRow = Record<'month' | 'total' | 'broughtFrom' | 'name', string> & {
  sites: bigint | number
}

/** The latest first. */
export async function listSummaries(customer: Customer | null): Promise<ListedMonth[]> {
  if (!customer) return []
  // SQLite picks the totals out, so that years of findings are not parsed for a list.
  const kept = await db().$queryRaw<KeptRow[]>`
    SELECT month, json_array_length(content, '$.sites') AS sites, content ->> '$.total' AS total,
      brought_from AS broughtFrom, content ->> '$.organization' AS name
    FROM summaries WHERE organization_id = ${customer.id} ORDER BY month DESC, brought_from`
  const months = kept.map(({ month, sites, total, broughtFrom, name }): ListedMonth => ({
    month,
    isKept: true,
    sites: Number(sites),
    total: JSON.parse(total),
    from: broughtFrom ? { id: broughtFrom, name } : undefined,
  }))
  for (const due of await dueMonths(customer)) {
    if (months.some(({ month, from }) => month === due.month && !from)) continue
    const { month, sites, total } = await buildSummary(customer, due)
    months.unshift({ month, isKept: false, sites: sites.length, total })
  }
  return months.sort((one, other) => other.month.localeCompare(one.month))
}

/** The kept summary, or else the month so far. `from` picks one that a colleague brought along. */
export async function loadSummary(customer: Customer, month = '', from: string | null) {
  const kept = await db().summary.findFirst({
    where: { organizationId: customer.id, month, broughtFrom: from ?? undefined },
    orderBy: { broughtFrom: 'asc' },
  })
  const isWanted = kept?.broughtFrom === (from ?? '')
  const due = !isWanted && (await dueMonths(customer)).find((one) => one.month === month)
  if (due) return { summary: await buildSummary(customer, due), isKept: false }
  if (!kept) throw new Response('No such summary', { status: 404 })
  return { summary: summaryIn(kept), isKept: true }
}
