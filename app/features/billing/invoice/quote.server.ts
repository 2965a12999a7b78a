import { isOfferOpen } from '~/content/catalog'
import type { SignedInUser } from '~/features/accounts/session.server'
import { organizationName } from '~/features/organizations/organization.server'
import { db } from '~/platform/db/client.server'
import { readableEmail } from '~/platform/readable-host.server'
import { settings } from '~/platform/settings/settings.server'
import { formatDate, formatDateTime } from '~/platform/time'
import { offerOf } from '../orders/obstacle.server'
import type { Order } from '../orders/order'

/** Dated today, with the prices that a checkout would charge today. */
export async function loadQuote(order: Order, user: SignedInUser) {
  const { OFFER_DEADLINE } = settings()
  const hasOfferPrice = order.product === 'enterprise_accessibility' && isOfferOpen(OFFER_DEADLINE)
  return {
    ...(await offerOf(order, user)),
    number: `Q-${order.leadId.slice(-8).toUpperCase()}`,
    date: formatDate(new Date()),
    placed: formatDate(order.placedAt),
    customer: await organizationName(db(), user, order.company),
    email: readableEmail(user.email),
    offerEnds: hasOfferPrice ? formatDateTime(OFFER_DEADLINE) : null,
  }
}

export type Quote = Awaited<ReturnType<typeof loadQuote>>
