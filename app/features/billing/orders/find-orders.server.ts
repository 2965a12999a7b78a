import * as z from 'zod'
import { accessibilityCents, enterprise, findPlan } from '~/content/catalog'
import { leadsOf, leadsOpenTo, type Actor } from '~/features/organizations/access.server'
import { db, type Transaction } from '~/platform/db/client.server'
import type { Prisma } from '~/platform/db/generated/client'
import { signedCookie } from '~/platform/http/cookies.server'
import { readableUrl } from '~/platform/readable-host.server'
import { settings } from '~/platform/settings/settings.server'
import { displayUrl, plural } from '~/platform/text'
import { DAY } from '~/platform/time'
import { totalOf, type Line } from '../checkout/price-summary'
import { ENTERPRISE_BILLING_PATH, payPath } from '../paths'
import { productTitle } from '../products'
import { OPEN_STATUSES, type Order } from './order'

/** The lead that this browser's enterprise form stored. It outlasts a confirmation link. */
export const orderCookie = signedCookie('enterprise', z.string(), 2 * DAY)

export const addOnCents = () => accessibilityCents(settings().OFFER_DEADLINE)

const query = {
  include: { planRequest: true, prospect: true },
  orderBy: { createdAt: 'desc' },
} as const

type OrderLead = Prisma.LeadGetPayload<typeof query>

function orderIn({ id, kind, company, createdAt, planRequest, prospect }: OrderLead): Order | null {
  const priced = (lines: Line[]) => ({
    leadId: id,
    company,
    placedAt: createdAt,
    lines,
    cents: totalOf(lines),
  })
  const plan = findPlan(planRequest?.plan)?.id
  if (planRequest && plan) {
    return {
      // A plan keeps the price at which it was confirmed.
      ...priced([{ title: productTitle(plan), cents: planRequest.amountCents }]),
      product: plan,
      status: planRequest.status,
      covers: `${plural(planRequest.websiteCount, 'website')} for ${planRequest.businessName}`,
      path: payPath(id),
    }
  }
  if (kind !== 'enterprise' || !prospect) return null
  const care = { title: enterprise.care.title, cents: enterprise.care.cents }
  const addOn = { title: enterprise.accessibility.title, cents: addOnCents() }
  return {
    ...priced(prospect.includeAccessibility ? [care, addOn] : [care]),
    product: prospect.includeAccessibility ? 'enterprise_accessibility' : 'enterprise',
    status: prospect.leadStatus,
    covers: displayUrl(readableUrl(prospect.siteUrl)),
    path: `${ENTERPRISE_BILLING_PATH}&order=${id}`,
  }
}

/** The newest that matches, with the lead that it was read from. */
export async function findOrder(where: Prisma.LeadWhereInput) {
  const lead = await db().lead.findFirst({ ...query, where })
  const order = lead && orderIn(lead)
  return order && { order, lead }
}

/** The orders within a visitor's reach: their own, and the one that this browser placed. */
export async function reachableOrders(request: Request, user: Actor | null) {
  const id = await orderCookie.read(request)
  return { inBrowser: id ? { id, ...leadsOpenTo(user) } : null, own: user && leadsOf(user) }
}

export async function requireOrder(request: Request, user: Actor, id = '') {
  const { inBrowser } = await reachableOrders(request, user)
  const found = await findOrder({ id, OR: [leadsOf(user), ...(inBrowser ? [inBrowser] : [])] })
  if (!found) throw new Response('There is no such order.', { status: 404 })
  return found.order
}

/** Newest first. A later enterprise order for the same site replaces the one before. */
export async function listOpenOrders(tx: Transaction, owner: Prisma.LeadWhereInput) {
  const open = { planRequest: { status: { in: OPEN_STATUSES } } }
  const leads = await tx.lead.findMany({
    ...query,
    where: { ...owner, OR: [open, { kind: 'enterprise' }] },
    take: 20,
  })
  const isReplaced = ({ prospect }: OrderLead, index: number) =>
    prospect && leads.slice(0, index).some((later) => later.prospect?.siteUrl === prospect.siteUrl)
  return leads
    .flatMap((lead, index) => (isReplaced(lead, index) ? [] : (orderIn(lead) ?? [])))
    .filter(({ status }) => OPEN_STATUSES.includes(status))
}

/** Among the orders of an organization's people: one for this product, if there is one. */
export async function latestOpenOrderId(tx: Transaction, organizationId: string, product: string) {
  const orders = await listOpenOrders(tx, { user: { organizationId } })
  return (orders.find((order) => order.product === product) ?? orders[0])?.leadId ?? null
}
