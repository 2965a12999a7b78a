import { billingState, withBilling, type BillingState } from '~/features/billing/billing-state'
import { withDetails } from '~/features/leads/details'
import type { Actor } from '~/features/organizations/access.server'
import { listSites } from '~/features/portal/site-rows.server'
import { db } from '~/platform/db/client.server'
import { dayOf, formatDate } from '~/platform/time'
import {
  checkoutLine,
  invoiceRequestLine,
  subscriptionLine,
  unmatchedSubscriptions,
} from '../customers/sale-lines.server'
import { rowOf } from '../lead-row.server'
import { shownTerms } from './merge-terms.server'

const LIST_LIMIT = 100

const latest = { orderBy: { createdAt: 'desc' }, take: LIST_LIMIT } as const

/** The form's starting values, or null while Polar has the organization's subscription. */
function invoiceTerms({ running, pendingCheckout, invoiceRequest }: BillingState) {
  const invoiced = running.find(({ provider }) => provider === 'invoice')
  if (!invoiced && (running.length > 0 || pendingCheckout)) return null
  const from = invoiced ?? invoiceRequest
  const currentPeriodEnd = invoiced?.currentPeriodEnd
  return {
    change: invoiced ? 'renew' : 'record',
    product: from?.product ?? null,
    price: from ? String(from.amountCents / 100) : null,
    purchaseOrder: from?.purchaseOrder ?? null,
    renewsOn: currentPeriodEnd ? dayOf(currentPeriodEnd) : null,
    shown: invoiced && currentPeriodEnd ? shownTerms({ ...invoiced, currentPeriodEnd }) : null,
  }
}

/** The browser gets it all, so fields are picked. */
export async function loadCustomer(id: string, user: Actor) {
  const organization = await db().organization.findUnique({ where: { id }, include: withBilling })
  if (!organization) throw new Response('No such customer', { status: 404 })
  const state = billingState(organization)
  const { invoiceRequest, pendingCheckout, running, reversals } = state
  const people = await db().user.findMany({
    where: { organizationId: id },
    orderBy: [{ role: 'desc' }, { email: 'asc' }],
  })
  const leads = await db().lead.findMany({
    ...latest,
    where: { user: { organizationId: id } },
    include: withDetails,
  })
  const sites = await listSites({ user, isStaff: true }, { organizationId: id, limit: LIST_LIMIT })
  return {
    id,
    name: organization.name,
    since: formatDate(organization.createdAt),
    state: state.name,
    billing: [
      ...(invoiceRequest ? [invoiceRequestLine(invoiceRequest)] : []),
      ...(pendingCheckout ? [checkoutLine(pendingCheckout)] : []),
      ...organization.subscriptions.map(subscriptionLine),
      ...reversals.map(checkoutLine),
    ],
    billTo: (invoiceRequest ?? running[0])?.billTo ?? null,
    hasInvoiceRequest: Boolean(invoiceRequest),
    isChargedTwice: running.length > 1,
    terms: invoiceTerms(state),
    unmatched: running.length === 0 ? await unmatchedSubscriptions() : [],
    people: people.map(({ email, role }) => ({ email, role })),
    sites: sites.rows,
    leads: leads.map(rowOf),
  }
}

export type Customer = Awaited<ReturnType<typeof loadCustomer>>
