// Each step reads Polar's records before it writes, so a crash or a repeat at any point is harmless.
import { db, transact } from '~/platform/db/client.server'
import type { Checkout, ReversalProblem } from '~/platform/db/generated/client'
import { log } from '~/platform/logging/log.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { absoluteUrl, settings } from '~/platform/settings/settings.server'
import { MINUTE, SECOND } from '~/platform/time'
import { tellOwner } from '../mail.server'
import {
  createRefund,
  getCheckout,
  getSubscription,
  ordersOf,
  refundsOf,
  revokeSubscription,
} from '../polar/api.server'
import type { PolarOrder } from '../polar/schemas'
import { errorStatus, isNamed, newDeadline } from '../polar/sdk.server'
import { isRunning } from '../subscription-status'
import { reversalProblems } from './reasons'

const RETRY = { first: 2 * SECOND, longest: 5 * MINUTE }

const schedule = { lookAt: 0, wait: RETRY.first }

/** Has the job look for work at once. Call it in the transaction that makes the work. */
export const wakeReversals = () => void Object.assign(schedule, { lookAt: 0, wait: RETRY.first })

type Outcome = 'done' | 'waiting' | ReversalProblem

/** A reversal stands where the first of these that applies to any of its steps says. */
const WORST_FIRST = ['other_site', 'no_scope', 'no_answer', 'refused', 'waiting'] as const

const worstOf = (outcomes: Outcome[]) =>
  WORST_FIRST.find((outcome) => outcomes.includes(outcome)) ?? 'done'

function outcomeOf(error: unknown): Outcome {
  // Somebody else got there first, or is at it now. The next look confirms it.
  const races = ['AlreadyCanceledSubscription', 'SubscriptionLocked', 'RefundedAlready']
  if (races.some((name) => isNamed(error, name))) return 'waiting'
  log().warn({ error }, 'A subscription could not be revoked or refunded')
  if (isNamed(error, 'insufficient_scope')) return 'no_scope'
  return [400, 403, 404, 422].includes(errorStatus(error) ?? 0) ? 'refused' : 'no_answer'
}

/** A staging copy holds the live site's checkouts, and what its testers do says nothing of them. */
async function isOurs({ id }: Checkout) {
  const remote = await getCheckout(id, newDeadline())
  return remote?.success_url?.startsWith(absoluteUrl('/'))
}

async function revoke(id: string, checkout: Checkout): Promise<Outcome> {
  const current = await getSubscription(id)
  if (!current) return 'refused'
  if (!isRunning(current)) return 'done'
  if (!(await isOurs(checkout))) return 'other_site'
  return isRunning(await revokeSubscription(id)) ? 'waiting' : 'done'
}

/** Polar has no idempotency key, and an order shows a refund only once that has succeeded. */
async function refund(order: PolarOrder, checkout: Checkout): Promise<Outcome> {
  const earlier = (await refundsOf(order.id)).map(({ status }) => status)
  if (earlier.includes('pending')) return 'waiting'
  if (earlier.some((status) => status !== 'succeeded')) return 'refused'
  if (!(await isOurs(checkout))) return 'other_site'
  const { status } = await createRefund({
    order_id: order.id,
    amount: order.refundable_amount,
    reason: checkout.reversalReason === 'second_subscription' ? 'duplicate' : 'other',
  })
  return status === 'succeeded' ? 'done' : 'waiting'
}

async function refundAll(id: string, checkout: Checkout) {
  const { reversalReason, closedAt } = checkout
  const orders = await ordersOf(id)
  // Every subscription has a first order, which Polar may not list yet.
  const outcomes: Outcome[] = orders.length > 0 ? [] : ['waiting']
  for (const order of orders) {
    const wasOwed = reversalReason === 'resumed' && closedAt && order.created_at < closedAt
    if (wasOwed || !order.paid || order.refundable_amount === 0) continue
    outcomes.push(await refund(order, checkout).catch(outcomeOf))
  }
  return worstOf(outcomes)
}

async function reverse(checkout: Checkout) {
  const id = checkout.subscriptionId ?? ''
  // In this order, so that no charge can follow the last look at its orders.
  const outcome = worstOf([
    await revoke(id, checkout).catch(outcomeOf),
    await refundAll(id, checkout).catch(outcomeOf),
  ])
  const problem = outcome === 'done' || outcome === 'waiting' ? null : outcome
  // An outage must not hide a task that staff have, or have it mailed to them again.
  const isKnown = problem === checkout.reversalProblem
  if (outcome !== 'done' && (isKnown || (problem === 'no_answer' && checkout.reversalProblem)))
    return
  await transact(async (tx) => {
    const { count } = await tx.checkout.updateMany({
      where: { id: checkout.id, status: 'reversing' },
      data: { status: outcome === 'done' ? 'reversed' : 'reversing', reversalProblem: problem },
    })
    if (count === 0 || !problem || problem === 'no_answer') return
    await tellOwner(tx, 'refund-needed', checkout, [
      ['Polar’s subscription', id],
      ['Why', reversalProblems[problem]],
    ])
  })
}

async function run(stopping: AbortSignal) {
  if (performance.now() < schedule.lookAt || !settings().POLAR_ACCESS_TOKEN) return
  schedule.lookAt = performance.now() + schedule.wait
  schedule.wait = Math.min(2 * schedule.wait, RETRY.longest)
  for (const checkout of await db().checkout.findMany({ where: { status: 'reversing' } })) {
    if (!stopping.aborted) await reverse(checkout)
  }
}

export const reversalJob: Job = { name: 'polar-reversals', every: 250, run }
