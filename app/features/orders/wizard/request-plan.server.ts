import { formatPrice, inheritedBy, plans } from '~/content/catalog'
import { loadBillingState } from '~/features/billing/billing-state'
import { whyNoPayment } from '~/features/billing/orders/obstacle.server'
import { recordLead } from '~/features/leads/record-lead.server'
import { managedBy, type Actor } from '~/features/organizations/access.server'
import type { Transaction } from '~/platform/db/client.server'
import type { Sender } from '~/platform/forms/handle-form.server'
import { unlessFlagged } from '~/platform/mail/budget.server'
import type { MailBlock, Message } from '~/platform/mail/message'
import { queueMail } from '~/platform/mail/outbox.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import type { Order } from './draft.server'

const planFacts = ({ plan, websiteCount, amountCents }: Order): [string, string][] => [
  ['Plan', plans[plan].title],
  ['Websites', String(websiteCount)],
  ['Price', `${formatPrice(amountCents)} a month`],
  ['Includes', [...inheritedBy(plan), ...plans[plan].features].join('; ')],
]

/** Why this user will not be paying for a new order, or null if they can. */
export const whyNotPaying = async (tx: Transaction, user: Actor | null) =>
  whyNoPayment(user, await loadBillingState(tx, user && managedBy(user)))

/** A subscriber's order asks to change plan. */
export const isSubscriber = async (tx: Transaction, user: Actor | null) =>
  (await loadBillingState(tx, user && managedBy(user))).running.length > 0

const changeConfirmation = (order: Order): Message => ({
  kind: 'plan-confirmation',
  subject: `Your request to change to the ${plans[order.plan].title} plan`,
  heading: 'We have your request to change plan',
  blocks: [
    { facts: planFacts(order) },
    'We will contact you within 24-48 hours to agree the change. There is nothing to pay now, and your subscription stays as it is until then.',
    { button: 'See the request in your account', url: absoluteUrl('/account') },
  ],
})

const confirmation = (order: Order, ...payment: MailBlock[]): Message => ({
  kind: 'plan-confirmation',
  subject: `Your ${plans[order.plan].title} plan`,
  heading: 'We have your order',
  blocks: [
    { facts: planFacts(order) },
    'We will contact you within 24-48 hours to plan the start. Nothing has been charged.',
    ...payment,
    'If you did not expect this order, you can ignore this message.',
  ],
})

const howToPay = (text: string): MailBlock[] => [
  `When you are ready, pay by card from your account, or print a quote and ask for an invoice there. ${text}`.trim(),
  { button: 'Pay from your account', url: absoluteUrl('/account') },
]

/** Returns the contact's mail. A sender who named someone else gets their own, since only they can pay. */
export async function confirm(tx: Transaction, id: string, order: Order) {
  const { user, flagged } = await tx.lead.findUniqueOrThrow({
    where: { id },
    include: { user: true },
  })
  if (!user) {
    return confirmation(
      order,
      ...howToPay(
        'If you have none yet, create one with this email address and the order will be waiting in it.',
      ),
    )
  }
  const reason = await whyNotPaying(tx, user)
  const toSender = (await isSubscriber(tx, user))
    ? changeConfirmation(order)
    : confirmation(order, ...(reason ? [reason] : howToPay('')))
  if (user.email === order.email) return toSender
  await queueMail(tx, toSender, { to: user.email, leadId: id, ...unlessFlagged(flagged) })
  return confirmation(
    order,
    'Someone placed it from their own account, and named you as its contact. Only they can pay for it: it will not show in an account of yours.',
  )
}

export function requestPlan(order: Order, sender: Sender, isChange: boolean) {
  return recordLead({
    kind: 'plan',
    sender,
    answers: order,
    details: { ...order, status: isChange ? 'change_requested' : 'new' },
    toVisitor: (tx, id) => confirm(tx, id, order),
  })
}
