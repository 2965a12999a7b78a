import { db } from '~/platform/db/client.server'
import type { Job } from '~/platform/scheduling/jobs.server'
import { settings } from '~/platform/settings/settings.server'
import { DAY, fromNow, MINUTE } from '~/platform/time'
import { earliestOrders, listSubscriptions } from '../polar/api.server'
import { newDeadline } from '../polar/sdk.server'
import { applyOrder, applySubscription } from './apply.server'
import { refreshCheckout } from './refresh-checkout.server'

async function syncSubscriptions(stopping: AbortSignal) {
  const sales = await db().checkout.count({ where: { status: 'succeeded' } })
  // Until something is sold there is nothing to sync, and the SDK stays unloaded.
  if (sales + (await db().subscription.count()) === 0) return
  for await (const remote of listSubscriptions()) {
    if (stopping.aborted) return
    await applySubscription(remote)
  }
}

async function syncCheckouts(stopping: AbortSignal) {
  const unsettled = await db().checkout.findMany({
    where: { status: { in: ['open', 'confirmed'] } },
    orderBy: { createdAt: 'desc' },
  })
  for (const checkout of unsettled) {
    if (stopping.aborted) return
    await refreshCheckout(checkout, newDeadline())
  }
}

async function syncPayments(stopping: AbortSignal) {
  const unpaid = await db().subscription.findMany({
    where: {
      firstPaidAt: null,
      status: { not: 'trialing' },
      // A trial that was canceled long ago will never be paid for.
      OR: [{ status: 'active' }, { modifiedAt: { gt: fromNow(-30 * DAY) } }],
    },
  })
  for (const { id } of unpaid) {
    if (stopping.aborted) return
    for (const order of await earliestOrders(id)) await applyOrder(order)
  }
}

/** Syncs whatever missed webhooks left stale. A step that fails does not stop the others. */
async function reconcile(stopping: AbortSignal) {
  if (!settings().POLAR_ACCESS_TOKEN) return
  const failures: unknown[] = []
  for (const sync of [syncCheckouts, syncSubscriptions, syncPayments]) {
    await sync(stopping).catch((error: unknown) => failures.push(error))
  }
  if (failures.length > 0) throw failures[0]
}

export const reconcileJob: Job = {
  name: 'polar-reconciliation',
  every: 15 * MINUTE,
  run: reconcile,
}
