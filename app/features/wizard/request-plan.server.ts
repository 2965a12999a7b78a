import { formatPrice, plans } from '~/content/catalog'
import { recordLead } from '~/features/leads/record-lead.server'
import type { Sender } from '~/platform/forms/handle-form.server'
import type { Message } from '~/platform/mail/message'
import { absoluteUrl } from '~/platform/settings/settings.server'
import type { Order } from './draft'

const planFacts = ({ plan, websiteCount, amountCents }: Order): [string, string][] => [
  ['Plan', plans[plan].title],
  ['Websites', String(websiteCount)],
  ['Price', `${formatPrice(amountCents)} a month`],
]

const confirmation = (order: Order): Message => ({
  kind: 'plan-confirmation',
  subject: `Your ${plans[order.plan].title} plan`,
  heading: 'We have your order',
  blocks: [
    { facts: planFacts(order) },
    'We will contact you within 24-48 hours to plan the start. Nothing has been charged. When you are ready, pay by card from your account. If you have none yet, create one with this email address and the order will be waiting in it.',
    { button: 'Pay from your account', url: absoluteUrl('/account') },
    'If you did not place this order, you can ignore this message.',
  ],
})

export function requestPlan(order: Order, sender: Sender) {
  return recordLead({
    kind: 'plan',
    sender,
    answers: order,
    details: order,
    toVisitor: () => confirmation(order),
  })
}
