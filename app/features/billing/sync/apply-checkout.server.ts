import { transact, type Transaction } from '~/platform/db/client.server'
import { settings } from '~/platform/settings/settings.server'
import { tellOwner, welcome } from '../mail.server'
import type { PolarCheckout } from '../polar/schemas'
import { productNames, productSetting, saleTitle } from '../products'
import { isRunning, isUnsettled } from '../subscription-status'

/** Our name for one of Polar's products, if a setting has its id. */
export const productWithId = (id: string | null | undefined) =>
  id ? productNames.find((name) => settings()[productSetting(name)] === id) : undefined

type Remote = Pick<PolarCheckout, 'id' | 'status'> & Partial<PolarCheckout>

/**
 * Welcomes the buyer once the checkout has succeeded and its subscription is accepted. Each of the
 * two calls this when it happens, and only the later finds both.
 */
export async function announceSale(tx: Transaction, id: string) {
  const checkout = await tx.checkout.findFirst({ where: { id, status: 'succeeded' } })
  if (!checkout?.organizationId) return
  const where = { organizationId: checkout.organizationId, checkoutId: id }
  const sale = await tx.subscription.findFirst({ where })
  // One that began and ended in the time that a restore lost is no news.
  if (!sale || (checkout.restoredAt && !isRunning(sale))) return
  await welcome(tx, sale)
  const ordered = saleTitle(checkout)
  if (saleTitle(sale) === ordered) await tellOwner(tx, 'started', sale)
  else await tellOwner(tx, 'differs', sale, [['Ordered', ordered]])
}

/** Idempotent, and safe in any order. Ignores a checkout that we did not create. */
export function applyCheckout(remote: Remote) {
  const { id, status, modified_at: modifiedAt } = remote
  return transact(async (tx) => {
    const checkout = await tx.checkout.findUnique({ where: { id } })
    if (!checkout || checkout.status === 'succeeded' || checkout.reversalReason) return
    // A declined card turns `confirmed` back to `open`, so only the time tells which is the later.
    const isStale = checkout.modifiedAt && (!modifiedAt || modifiedAt < checkout.modifiedAt)
    if (isUnsettled(remote) && (isStale || !isUnsettled(checkout))) return

    // The buyer can change the product on Polar's page, which also resets its price.
    const product = productWithId(remote.product_id) ?? checkout.product
    const amountCents = remote.amount ?? checkout.amountCents
    const isAsOrdered = product === checkout.product && amountCents === checkout.amountCents
    // Such a checkout must not be offered again for the order.
    const data = { status, modifiedAt, ...(!isAsOrdered && { expiresAt: new Date() }) }
    await tx.checkout.update({ where: { id }, data })
    await announceSale(tx, id)
  })
}
