import { getCheckout } from '../polar/api.server'
import { applyCheckout, isUnsettled } from './apply.server'

/** A checkout's present status. Polar is asked unless the stored one is final. */
export async function refreshCheckout(stored: { id: string; status: string }, deadline: number) {
  if (!isUnsettled(stored)) return stored.status
  const news = (await getCheckout(stored.id, deadline)) ?? { id: stored.id, status: 'expired' }
  await applyCheckout(news)
  return news.status
}
