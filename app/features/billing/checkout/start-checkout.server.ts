import type { SignedInUser } from '~/features/accounts/session.server'
import { managedBy } from '~/features/organizations/access.server'
import { takeOrder } from '~/features/organizations/claim.server'
import { ensureOrganization } from '~/features/organizations/organization.server'
import { db, transact } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { fromNow, MINUTE } from '~/platform/time'
import { loadBillingState } from '../billing-state'
import { notices } from '../notices'
import { requireNoObstacle } from '../orders/obstacle.server'
import { isSameOrder, purchaseOf, termsOf, type Order, type Purchase } from '../orders/order'
import { updateOrderStatus } from '../orders/order-status.server'
import { resultPath } from '../paths'
import { createCheckout } from '../polar/api.server'
import { newDeadline } from '../polar/sdk.server'
import { whereUnsettled } from '../subscription-status'
import { MAX_OPEN_CHECKOUTS, refreshCheckouts } from '../sync/refresh.server'

const MIN_TIME_TO_PAY_MS = 30 * MINUTE

async function openCheckout(purchase: Purchase, user: SignedInUser, deadline: number) {
  const { leadId, product, cents: amountCents, company } = purchase
  const organizationId = await transact((tx) => ensureOrganization(tx, user.id, { company }))
  const terms = { organizationId, leadId, product, amountCents, hasTrial: purchase.trialDays > 0 }
  const reusable = await db().checkout.findFirst({
    where: {
      ...terms,
      status: 'open',
      closedAt: null,
      expiresAt: { gt: fromNow(MIN_TIME_TO_PAY_MS) },
    },
  })
  if (reusable) return reusable.url
  const open = await db().checkout.count({ where: { organizationId, ...whereUnsettled } })
  if (open >= MAX_OPEN_CHECKOUTS) throw new FormError({ status: 429, notice: notices.tooManyOpen })

  const buyer = { ...user, organizationId }
  const { id, url, status, expires_at } = await createCheckout(purchase, buyer, deadline)
  await transact(async (tx) => {
    // While Polar answered, another tab may have withdrawn the order or bought another.
    await requireNoObstacle(tx, purchase, { ...user, organizationId })
    await takeOrder(tx, leadId, user)
    await tx.checkout.create({ data: { ...terms, id, status, url, expiresAt: expires_at } })
    await updateOrderStatus(tx, leadId)
  })
  return url
}

/** Polar's page, or our result page if this order is paid for. Null if its terms have changed. */
async function destinationOf(order: Order, user: SignedInUser, shown: string) {
  if (!isSameOrder(shown, order)) return null
  const deadline = newDeadline()
  await refreshCheckouts(managedBy(user), deadline)

  const { pendingCheckout, running } = await loadBillingState(db(), managedBy(user))
  const paidId =
    pendingCheckout?.leadId === order.leadId
      ? pendingCheckout.id
      : running.find(({ leadId }) => leadId === order.leadId)?.checkoutId
  if (paidId) return resultPath(order.product, paidId)

  // Polar would refuse a second subscription too, but only after the card has been typed.
  const purchase = purchaseOf(order, await requireNoObstacle(db(), order, user))
  return shown === termsOf(purchase) ? openCheckout(purchase, user, deadline) : null
}

// Polar has no idempotency key, so a second click shares the first one's request.
const inFlight = new Map<string, Promise<string | null>>()

/** Sends the buyer to pay, unless the order is no longer the one that they were shown. */
export async function startCheckout(order: Order, user: SignedInUser, shown: string) {
  const key = `${user.id} ${order.leadId} ${shown}`
  const pending =
    inFlight.get(key) ?? destinationOf(order, user, shown).finally(() => inFlight.delete(key))
  inFlight.set(key, pending)
  const destination = await pending
  return destination ? seeOther(destination) : redirectWithNotice(order.path, notices.orderChanged)
}
