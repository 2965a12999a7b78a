import { ENTERPRISE_TRIAL_DAYS } from '~/content/catalog'
import type { LeadKind } from '~/platform/db/generated/client'
import type { BillingState } from '../billing-state'
import type { Line } from '../checkout/price-summary'
import { isEnterprise, type Product } from '../products'

/** A plan request or an enterprise lead, priced by the server. */
export type Order = {
  leadId: string
  product: Product
  lines: Line[]
  cents: number
  /** The lead's progress: `new`, `withdrawn`, its subscription's status and so on. */
  status: string
  /** Such as "2 websites for Example Health". */
  covers: string
  company: string | null
  placedAt: Date
  /** The page on which it is paid for. */
  path: string
}

export type Purchase = Order & { trialDays: number }

/** An order on the terms that this organization gets: it has one trial. */
export const purchaseOf = (order: Order, { hasHadTrial }: BillingState): Purchase => ({
  ...order,
  trialDays: isEnterprise(order.product) && !hasHadTrial ? ENTERPRISE_TRIAL_DAYS : 0,
})

const NO_TRIAL = ':no-trial'

/** Identifies the terms that a page showed. Only ever compared: the server alone sets them. */
export const termsOf = ({ leadId, cents, product, trialDays }: Purchase) =>
  `${leadId}:${cents}${isEnterprise(product) && !trialDays ? NO_TRIAL : ''}`

/** Whether a page showed this order at this price, with or without a trial. */
export const isSameOrder = (shown: string, { leadId, cents }: Order) =>
  shown.replace(NO_TRIAL, '') === `${leadId}:${cents}`

export const isOrderKind = (kind: LeadKind) => kind === 'plan' || kind === 'enterprise'

/** The statuses of an order that has not been bought. */
export const OPEN_STATUSES = ['new', 'checkout_initiated', 'change_requested']

/** The statuses of one that never will be, each with what its page says. */
export const CLOSED_STATUSES: Record<string, string> = {
  withdrawn: 'It was withdrawn.',
  replaced: 'A later order has replaced it.',
  plan_changed: 'Your plan has been changed.',
}
