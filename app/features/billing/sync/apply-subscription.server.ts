import { ensureOrganization } from '~/features/organizations/organization.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import type { Subscription } from '~/platform/db/generated/client'
import { settings } from '~/platform/settings/settings.server'
import { tellCustomerOf, tellOwner } from '../mail.server'
import { closeChangeRequests, closeEarlierOrders } from '../orders/close-orders.server'
import { dropInvoiceRequest, updateOrderStatus } from '../orders/order-status.server'
import { getSubscription, listSubscriptions } from '../polar/api.server'
import type { PolarSubscription } from '../polar/schemas'
import { newDeadline } from '../polar/sdk.server'
import { saleTitle } from '../products'
import { reverseIfUnwanted } from '../reversal/judge.server'
import { isRunning, whereRunning } from '../subscription-status'
import { announceSale, productWithId } from './apply-checkout.server'

/** The first release's metadata names only the lead, and its external id is the buyer's own. */
async function idsIn(tx: Transaction, { metadata, customer, customer_id }: PolarSubscription) {
  if (metadata.organization_id) return { id: metadata.organization_id, userId: metadata.user_id }
  const id = metadata.lead_id && customer?.external_id
  // Polar also files a buyer under the customer who once had their email, with that one's id.
  const mayBeShared = await tx.subscription.count({ where: { customerId: customer_id } })
  return id && !mayBeShared ? { id, userId: id } : null
}

/** The organization of a subscription whose checkout we no longer hold, as after a restore. */
async function organizationFor(tx: Transaction, remote: PolarSubscription) {
  const ids = await idsIn(tx, remote)
  if (!ids) return null
  const { id, userId = '' } = ids
  if (await tx.organization.count({ where: { id } })) return id
  // An ended one may be of an organization that was deleted on purpose.
  if (!isRunning(remote)) return null

  const buyer = await tx.user.findUnique({ where: { id: userId } })
  if (!buyer) return null
  const { organizationId } = buyer
  // With colleagues, they are now in an organization other than the one that they bought for.
  if (organizationId && (await tx.user.count({ where: { organizationId } })) > 1) return null
  return ensureOrganization(tx, buyer.id, { id })
}

// Applies Polar's records, from webhooks or API reads. Idempotent and safe in any order. It copies
// no name or email into our records, so nothing here can restore a person who was erased.

const UPDATE_CARD =
  'Polar, our payment provider, could not charge your card. Open your account, press Manage Billing and update the card. Care continues while Polar tries again, and ends if the payment keeps failing.'

type Origin = Pick<Subscription, 'organizationId' | 'leadId' | 'product'>

/** For one that began with no checkout of ours. Null if it is of no concern to this site. */
async function adopt(tx: Transaction, remote: PolarSubscription): Promise<Origin | null> {
  const { lead_id: leadId } = remote.metadata
  if (!leadId && !productWithId(remote.product_id)) return null
  const organizationId = await organizationFor(tx, remote)
  if (!organizationId && !isRunning(remote)) return null
  const lead = organizationId && leadId ? await tx.lead.findUnique({ where: { id: leadId } }) : null
  return { organizationId, leadId: lead?.id ?? null, product: 'other_product' }
}

async function reportChanges(tx: Transaction, before: Subscription | null, after: Subscription) {
  if (!isRunning(after)) return (!before || isRunning(before)) && tellOwner(tx, 'ended', after)
  if (after.status === 'past_due' && before?.status !== 'past_due') {
    await tellOwner(tx, 'payment-failed', after)
    if (!after.cancelAtPeriodEnd) {
      await tellCustomerOf(tx, after, 'payment-failed', 'Your payment has failed', UPDATE_CARD)
    }
  }
  if (!before) return
  if (before.product !== after.product || before.amountCents !== after.amountCents) {
    await tellOwner(tx, 'changed', after, [['Before', saleTitle(before)]])
  }
  if (before.product !== after.product) await closeChangeRequests(tx, after)
  // It was left alone on the understanding that it would end.
  if (!after.organizationId && before.cancelAtPeriodEnd && !after.cancelAtPeriodEnd) {
    await tellOwner(tx, 'unmatched', after)
  }
}

/** What follows for an organization when one of Polar's subscriptions becomes its own. */
export async function admit(tx: Transaction, sale: Subscription) {
  const { id, organizationId } = sale
  if (!organizationId) return
  if (sale.trialEnd) {
    await tx.organization.update({ where: { id: organizationId }, data: { hadTrial: true } })
  }
  if (!isRunning(sale)) return
  const request = await dropInvoiceRequest(tx, organizationId)
  if (request)
    await tellOwner(tx, 'invoice-withdrawn', request, [['Why', 'They have paid by card']])
  await closeEarlierOrders(tx, sale)
  // Only after a restore, which may have lost the end of the other one. Staff must decide.
  if (await tx.subscription.count({ where: { organizationId, id: { not: id }, ...whereRunning } }))
    await tellOwner(tx, 'doubled', sale)
}

async function saveSubscription(tx: Transaction, remote: PolarSubscription) {
  const { id, checkout_id: checkoutId } = remote
  const stored = await tx.subscription.findUnique({ where: { id } })
  const modifiedAt = remote.modified_at ?? remote.created_at
  const newerBy = stored ? +modifiedAt - +stored.modifiedAt : 1
  // Of two changes in one millisecond, the one that ends a subscription is the later.
  if (newerBy < 0 || (newerBy === 0 && stored && !isRunning(stored))) return

  const checkout = await tx.checkout.findUnique({ where: { id: checkoutId ?? '' } })
  if (checkout && (await reverseIfUnwanted(tx, checkout, remote, stored))) return
  const known = stored ?? (checkout?.organizationId ? checkout : null)
  const origin = known ?? (await adopt(tx, remote))
  if (!origin) return

  const { organizationId, leadId } = origin
  const state = {
    checkoutId,
    customerId: remote.customer_id,
    product: productWithId(remote.product_id) ?? origin.product,
    amountCents: remote.amount,
    status: remote.status,
    trialEnd: remote.trial_end,
    currentPeriodEnd: remote.current_period_end,
    cancelAtPeriodEnd: remote.cancel_at_period_end,
    pauseAtPeriodEnd: remote.pause_at_period_end,
    modifiedAt,
  }
  const saved = await tx.subscription.upsert({
    where: { id },
    create: { id, organizationId, leadId, createdAt: remote.created_at, ...state },
    update: state,
  })
  if (saved.status !== stored?.status) await updateOrderStatus(tx, leadId)

  if (!stored) await admit(tx, saved)
  if (!stored && checkout) await announceSale(tx, checkout.id)
  if (known || isRunning(saved)) await reportChanges(tx, stored, saved)
  if (!known && isRunning(saved))
    await tellOwner(tx, organizationId ? 'adopted' : 'unmatched', saved)
  if (organizationId || isRunning(saved)) return
  await tx.subscription.delete({ where: { id } })
  await tx.checkout.deleteMany({ where: { id: checkoutId ?? '', organizationId: null } })
}

/**
 * A new subscription is judged by its organization's others, and news of those may be late or lost.
 * So this asks Polar for the running ones, and for any that began no later, oldest first.
 */
async function neededToJudge(remote: PolarSubscription, deadline: number) {
  const { id, checkout_id, metadata, created_at } = remote
  if (!settings().POLAR_ACCESS_TOKEN || (await db().subscription.count({ where: { id } })))
    return []
  const checkout = await db().checkout.findUnique({ where: { id: checkout_id ?? '' } })
  const organizationId = checkout ? checkout.organizationId : metadata.organization_id
  if (!organizationId || checkout?.reversalReason) return []

  const others: PolarSubscription[] = []
  const where = { organizationId, provider: 'polar', ...whereRunning } as const
  for (const running of await db().subscription.findMany({ where })) {
    const current = await getSubscription(running.id, deadline)
    if (current) others.push(current)
  }
  const mayBePaid = { organizationId, id: { not: checkout_id ?? '' }, status: { not: 'expired' } }
  if (!(await db().checkout.count({ where: mayBePaid }))) return others
  const earlier = []
  const filter = { metadata: { organization_id: organizationId } }
  for await (const one of listSubscriptions(filter, deadline)) {
    if (one.created_at <= created_at) earlier.push(one)
  }
  return [...others, ...earlier.sort((a, b) => +a.created_at - +b.created_at)]
}

/** Throws, and stores nothing, if it must ask Polar first and gets no answer. */
export async function applySubscription(remote: PolarSubscription, deadline = newDeadline()) {
  const all = [...(await neededToJudge(remote, deadline)), remote]
  await transact(async (tx) => {
    for (const one of all) await saveSubscription(tx, one)
  })
}
