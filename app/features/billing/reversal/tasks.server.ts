// The reversals that have stalled. Each stays before staff until Polar's records show it as done.
import { db, transact } from '~/platform/db/client.server'
import type { ReversalProblem } from '~/platform/db/generated/client'
import { nothingChanged, successNotice } from '~/platform/http/notice'
import { getSubscription } from '../polar/api.server'
import { saleTitle } from '../products'
import { isRunning } from '../subscription-status'
import { reversalProblems, reversalReasons } from './reasons'

const SHOWN = 10

const canSettle = (problem: ReversalProblem | null) =>
  problem === 'refused' || problem === 'other_site'

export async function refundTasks() {
  const where = { status: 'reversing', reversalProblem: { not: null } }
  const rows = await db().checkout.findMany({ where, orderBy: { createdAt: 'asc' }, take: SHOWN })
  return {
    count: rows.length < SHOWN ? rows.length : await db().checkout.count({ where }),
    oldest: rows.map(({ reversalReason, reversalProblem, ...row }) => ({
      checkoutId: row.id,
      organizationId: row.organizationId,
      title: `${saleTitle(row)}: Polar’s subscription ${row.subscriptionId}`,
      text: [
        reversalReason && reversalReasons[reversalReason],
        reversalProblem && reversalProblems[reversalProblem],
      ].join(' '),
      canSettle: canSettle(reversalProblem),
    })),
  }
}

/** For money that Polar will not refund, and that went back by a dispute or a bank transfer. */
export async function settleByHand(id: string) {
  const settled = successNotice('Marked as settled')
  const checkout = await db().checkout.findUnique({ where: { id } })
  if (checkout?.status !== 'reversing') return settled
  if (!canSettle(checkout.reversalProblem))
    return nothingChanged('Polar can still refund this one. The task closes once it has.')
  try {
    const current = await getSubscription(checkout.subscriptionId ?? '')
    if (current && isRunning(current))
      return nothingChanged('The subscription is still running. Revoke it in Polar first.')
  } catch {
    return nothingChanged('Polar did not say whether the subscription has ended. Try again later.')
  }
  const data = { status: 'reversed', reversalProblem: null }
  await transact((tx) => tx.checkout.updateMany({ where: { id }, data }))
  return settled
}
