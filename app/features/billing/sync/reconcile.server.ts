import { db } from '~/platform/db/client.server'
import type { Job } from '~/platform/scheduling/scheduler.server'
import { settings } from '~/platform/settings/settings.server'
import { DAY, fromNow, MINUTE } from '~/platform/time'
import { forgetSpentCheckouts } from '../checkout/close-checkouts.server'
import { listSubscriptions, refundedOrders } from '../polar/api.server'
import { askForSunset, newDeadline } from '../polar/sdk.server'
import { whereUnsettled } from '../subscription-status'
import { syncPayments } from './apply-payments.server'
import { applySubscription } from './apply-subscription.server'
import { recordReconciliation } from './billing-health.server'
import { refreshCheckout } from './refresh.server'
import { passOnNewEmail } from './sync-customer.server'

/** After this many in a row Polar is down, and each further call would only wait for it. */
const MAX_FAILURES = 5

const unsettledCheckouts = () =>
  db().checkout.findMany({ where: whereUnsettled, orderBy: { createdAt: 'desc' } })

const unpaidSubscriptions = () =>
  db().subscription.findMany({
    where: {
      firstPaidAt: null,
      status: { not: 'trialing' },
      // A trial that was canceled long ago will never be paid for.
      OR: [{ status: 'active' }, { modifiedAt: { gt: fromNow(-30 * DAY) } }],
    },
  })

/** The ids of the subscriptions whose refunds at Polar are not what is stored. */
async function* changedRefunds() {
  const atPolar = new Map<string, number>()
  for await (const { subscription_id: id, refunded_amount } of refundedOrders()) {
    if (id) atPolar.set(id, (atPolar.get(id) ?? 0) + refunded_amount)
  }
  // A refund that failed is taken back.
  const refunded = await db().subscription.findMany({ where: { refundedCents: { gt: 0 } } })
  yield* refunded.filter(({ id }) => !atPolar.has(id)).map(({ id }) => id)
  for (const [id, cents] of atPolar) {
    if (await db().subscription.count({ where: { id, refundedCents: { not: cents } } })) yield id
  }
}

/** Syncs whatever missed webhooks or a restore left stale. One failure does not stop the rest. */
async function reconcile(stopping: AbortSignal) {
  if (!settings().POLAR_ACCESS_TOKEN) return
  const failures: unknown[] = []

  async function each<Row>(rows: Row[] | AsyncIterable<Row>, sync: (row: Row) => Promise<void>) {
    let inARow = 0
    for await (const row of rows) {
      if (stopping.aborted || inARow === MAX_FAILURES) return
      try {
        await sync(row)
        inARow = 0
      } catch (error) {
        failures.push(error)
        inARow += 1
      }
    }
  }

  const fail = (error: unknown) => void failures.push(error)
  await each(await unsettledCheckouts(), (checkout) => refreshCheckout(checkout, newDeadline()))
  let mayChangeCustomers = true
  await each(listSubscriptions(), async (remote) => {
    await applySubscription(remote)
    mayChangeCustomers &&= await passOnNewEmail(remote)
  }).catch(fail)
  await each(await unpaidSubscriptions(), ({ id }) => syncPayments(id))
  if (stopping.aborted) return
  await each(changedRefunds(), syncPayments).catch(fail)
  if (stopping.aborted) return
  const sunset = await askForSunset().catch(fail)
  await recordReconciliation(sunset ?? null, failures)
  if (failures.length > 0) throw failures[0]
  await forgetSpentCheckouts()
}

export const reconcileJob: Job = {
  name: 'polar-reconciliation',
  every: 15 * MINUTE,
  run: reconcile,
}
