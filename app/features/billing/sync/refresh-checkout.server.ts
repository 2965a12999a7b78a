import { getCheckout } from '../polar/api.server'
import { applyCheckout, isUnsettled } from './apply.server'

/** A checkout's current status, fetched from Polar unless the stored one is final. */
export async function refreshCheckout(stored: { id: string; status: string }, deadline: number) {
  if (!isUnsettled(stored)) return stored.status
  const remote = (await getCheckout(stored.id, deadline)) ?? { id: stored.id, status: 'expired' }
  await applyCheckout(remote)
  return remote.status
}
