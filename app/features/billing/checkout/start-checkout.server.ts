import { db, transact } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { redirectWithNotice, seeOther } from '~/platform/http/redirect.server'
import { fromNow, MINUTE } from '~/platform/time'
import { notices } from '../notices'
import { createCheckout, type Buyer, type Purchase } from '../polar/api.server'
import { newDeadline } from '../polar/sdk.server'
import { isRunning } from '../subscription-status'
import { updateLeadStatus } from '../sync/lead-status.server'
import { refreshCheckout } from '../sync/refresh-checkout.server'
import { orderFingerprint } from './purchase-form'

const MIN_TIME_TO_PAY_MS = 30 * MINUTE

async function openCheckout(purchase: Purchase, buyer: Buyer, deadline: number) {
  const { leadId, product, cents: amountCents } = purchase
  const { id, url, status, expires_at } = await createCheckout(purchase, buyer, deadline)
  await transact(async (tx) => {
    const userId = buyer.id
    // Assign the lead to this account. Throws if another account has just claimed it.
    await tx.lead.update({
      where: { id: leadId, OR: [{ userId: null }, { userId }] },
      data: { userId },
    })
    await tx.checkout.create({
      data: { id, leadId, userId, product, amountCents, status, url, expiresAt: expires_at },
    })
    await updateLeadStatus(tx, leadId)
  })
  return url
}

/** Polar's page, or our own result page if this order has been paid for already. */
async function checkoutDestination(purchase: Purchase, buyer: Buyer) {
  const deadline = newDeadline()
  const { leadId } = purchase
  const subscriptions = await db().subscription.findMany({ where: { userId: buyer.id } })
  const last = await db().checkout.findFirst({
    where: { leadId, userId: buyer.id },
    orderBy: { createdAt: 'desc' },
  })
  const status = last && (await refreshCheckout(last, deadline))
  const bought = subscriptions.filter((one) => one.leadId === leadId)
  const hasEnded = bought.length > 0 && !bought.some(isRunning)

  if (last && (status === 'confirmed' || (status === 'succeeded' && !hasEnded))) {
    return purchase.resultPath(last.id)
  }
  // Polar would refuse it too, but only after the card has been typed.
  if (subscriptions.some(isRunning)) {
    throw new FormError({ status: 409, notice: notices.alreadySubscribed })
  }
  const isReusable =
    status === 'open' &&
    last?.amountCents === purchase.cents &&
    last.expiresAt > fromNow(MIN_TIME_TO_PAY_MS)
  return isReusable ? last.url : openCheckout(purchase, buyer, deadline)
}

// Polar has no idempotency key, so a second click shares the first one's request.
const inFlight = new Map<string, Promise<string>>()

/** Sends the buyer to pay, unless the order is no longer the one that they were shown. */
export async function startCheckout(purchase: Purchase, buyer: Buyer, shown: string) {
  if (shown !== orderFingerprint(purchase)) {
    return redirectWithNotice(purchase.backPath, notices.orderChanged)
  }
  const key = `${buyer.id}:${shown}`
  const destination =
    inFlight.get(key) ?? checkoutDestination(purchase, buyer).finally(() => inFlight.delete(key))
  inFlight.set(key, destination)
  return seeOther(await destination)
}
