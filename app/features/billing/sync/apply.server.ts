import { pluginMailButton } from '~/features/audit/plugin/offer.server'
import { transact, type Transaction } from '~/platform/db/client.server'
import { OWNER, queueMail } from '~/platform/mail/outbox.server'
import { settings } from '~/platform/settings/settings.server'
import type { PolarEvent } from '../polar/events.server'
import type { PolarCheckout, PolarOrder, PolarSubscription } from '../polar/replies'
import { productNames, productSetting } from '../products'
import { isRunning } from '../subscription-status'
import { updateLeadStatus } from './lead-status.server'
import { tellOwner, welcome } from './mail.server'

// What Polar says, by event or by look-up, in any order and any number of times. Only news of a
// row that we hold is taken, so nothing here can bring back a person who has been erased.

const withBuyer = { user: { select: { email: true } } }

export const isUnsettled = ({ status }: { status: string }) =>
  status === 'open' || status === 'confirmed'

export function applyCheckout(news: Pick<PolarCheckout, 'id' | 'status' | 'trial_end'>) {
  const { id, status } = news
  return transact(async (tx) => {
    const checkout = await tx.checkout.findUnique({ where: { id }, include: withBuyer })
    if (!checkout || checkout.status === 'succeeded' || checkout.status === status) return
    await tx.checkout.update({ where: { id }, data: { status } })
    if (status !== 'succeeded') return

    const { leadId, user } = checkout
    const sale = { ...checkout, trialEnd: news.trial_end }
    const message = welcome(sale, await pluginMailButton(tx, leadId))
    await queueMail(tx, message, { to: user.email, leadId })
    await queueMail(tx, tellOwner('started', sale, user.email), { to: OWNER, leadId })
  })
}

async function saveSubscription(tx: Transaction, news: PolarSubscription) {
  const { id, checkout_id } = news
  const known = await tx.subscription.findUnique({ where: { id }, include: withBuyer })
  const origin =
    known ??
    (await tx.checkout.findUnique({ where: { id: checkout_id ?? '' }, include: withBuyer }))
  if (!origin) return

  const modifiedAt = news.modified_at ?? news.created_at
  const newerBy = known ? +modifiedAt - +known.modifiedAt : 1
  // Of two changes in one millisecond, the one that ends a subscription is the later.
  if (newerBy < 0 || (newerBy === 0 && known && !isRunning(known))) return

  const { leadId, userId, user } = origin
  const state = {
    customerId: news.customer_id,
    product:
      productNames.find((name) => settings()[productSetting(name)] === news.product_id) ??
      origin.product,
    amountCents: news.amount,
    status: news.status,
    trialEnd: news.trial_end,
    currentPeriodEnd: news.current_period_end,
    cancelAtPeriodEnd: news.cancel_at_period_end,
    modifiedAt,
  }
  await tx.subscription.upsert({
    where: { id },
    create: { id, leadId, userId, createdAt: news.created_at, ...state },
    update: state,
  })
  await updateLeadStatus(tx, leadId)

  if (!isRunning(news) && (!known || isRunning(known))) {
    const sale = { ...state, trialEnd: null }
    await queueMail(tx, tellOwner('ended', sale, user.email), { to: OWNER, leadId })
  }
}

export const applySubscription = (news: PolarSubscription) =>
  transact((tx) => saveSubscription(tx, news))

export function applyOrder(order: PolarOrder) {
  return transact(async (tx) => {
    if (order.subscription) await saveSubscription(tx, order.subscription)
    // A trial opens with an order that is "paid", for $0.
    if (!order.paid || order.net_amount <= 0 || !order.subscription_id) return
    await tx.subscription.updateMany({
      where: {
        id: order.subscription_id,
        OR: [{ firstPaidAt: null }, { firstPaidAt: { gt: order.created_at } }],
      },
      data: { firstPaidAt: order.created_at },
    })
  })
}

export async function applyEvent({ about, data }: PolarEvent) {
  if (about === 'subscription') await applySubscription(data)
  else if (about === 'order') await applyOrder(data)
  // A declined card turns `confirmed` back to `open`, so a late event of either kind could be stale.
  else if (!isUnsettled(data)) await applyCheckout(data)
}
