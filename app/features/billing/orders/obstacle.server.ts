import { mayManage, type Actor } from '~/features/organizations/access.server'
import type { Transaction } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { infoNotice, type Notice } from '~/platform/http/notice'
import { type BillingState, loadBillingState } from '../billing-state'
import { contactUs } from '../notices'
import { resultPath } from '../paths'
import { ENDED_STATUSES } from '../subscription-status'
import { currentBillingState } from '../sync/refresh.server'
import { CLOSED_STATUSES, OPEN_STATUSES, purchaseOf, termsOf, type Order } from './order'
import { orderStatus } from './order-status.server'

const seeAccount = { label: 'See your subscription', href: '/account' }

const obstacle = (title: string, text: string, ...links: NonNullable<Notice['links']>) =>
  infoNotice(title, text, links)

/** Why this user can buy nothing now, or null. */
function obstacleToBuying(user: Actor | null, state: BillingState) {
  const { pendingCheckout, running } = state
  if (user && !mayManage(user)) {
    return obstacle(
      'Only an owner can pay',
      'We have kept this order, which only you can see. Ask an owner of your organization to make you one too, or to order from their own account.',
      { label: 'See who the owners are', href: '/account/team' },
    )
  }
  if (running.length > 0) {
    return obstacle(
      'You already have a subscription',
      'There is nothing to pay now. We have kept this order as a request to change plan, and will agree the change with you.',
      seeAccount,
      contactUs,
    )
  }
  if (pendingCheckout) {
    const href = resultPath(pendingCheckout.product, pendingCheckout.id)
    return obstacle(
      'A payment is pending',
      'Polar has not confirmed it yet. There is no need to pay again.',
      { label: 'Check the payment', href },
    )
  }
  if (state.invoiceRequest) {
    return obstacle(
      'You have asked for an invoice',
      'To pay by card or to order something else, withdraw that request first.',
      { label: 'See your request', href: '/account' },
    )
  }
  return null
}

/** The same in a sentence or two, for a list or a mail. */
export function whyNoPayment(user: Actor | null, state: BillingState) {
  const found = obstacleToBuying(user, state)
  return found && `${found.title}. ${found.text}`
}

/** Why this user cannot buy this order now, or null. Pages show it in place of their button. */
function obstacleTo(order: Order, user: Actor | null, state: BillingState) {
  if (user && mayManage(user) && state.running.some(({ leadId }) => leadId === order.leadId)) {
    return obstacle(
      'This order is complete',
      'Its subscription has started. There is nothing more to do here.',
      seeAccount,
    )
  }
  const closed = CLOSED_STATUSES[order.status]
  const found = closed ? null : obstacleToBuying(user, state)
  if (found) return found
  if ([...OPEN_STATUSES, ...ENDED_STATUSES].includes(order.status)) return null
  const why = closed ?? 'It has already been taken up.'
  return obstacle('This order is closed', `${why} You can place a new one.`, {
    label: 'Choose a plan',
    href: '/start-now',
  })
}

/** Returns the state, or sends the form back with the obstacle. */
export async function requireNoObstacle(tx: Transaction, order: Order, user: Actor) {
  const state = await loadBillingState(tx, user.organizationId)
  const notice = obstacleTo({ ...order, status: await orderStatus(tx, order.leadId) }, user, state)
  if (notice)
    throw new FormError({
      status: mayManage(user) ? 409 : 403,
      notice: { ...notice, tone: 'error' },
    })
  return state
}

/** What a page that sells an order shows. */
export async function offerOf(order: Order, user: Actor | null) {
  const state = await currentBillingState(user, user?.organizationId ?? null)
  const purchase = purchaseOf(order, state)
  const { leadId, lines, covers, trialDays, path } = purchase
  return {
    leadId,
    lines,
    covers,
    trialDays,
    path,
    shown: termsOf(purchase),
    obstacle: obstacleTo(order, user, state),
  }
}

export type Offer = Awaited<ReturnType<typeof offerOf>>
