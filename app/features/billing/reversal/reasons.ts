import type { Checkout, ReversalProblem, ReversalReason } from '~/platform/db/generated/client'

/** For the buyer and for staff alike. */
export const reversalReasons: Record<ReversalReason, string> = {
  withdrawn: 'The checkout was completed after its order had been withdrawn.',
  no_account: 'The checkout was completed after its account or organization had been closed.',
  resumed: 'The subscription was resumed after its account had been deleted.',
  second_subscription: 'The checkout was completed while another subscription was running.',
  second_trial: 'The checkout began a second trial, and an organization has only one.',
}

export const reversalProblems: Record<ReversalProblem, string> = {
  no_scope:
    'POLAR_ACCESS_TOKEN lacks subscriptions:write or refunds:write. Add them, or revoke and refund it in Polar.',
  refused:
    'Polar refused, or the refund failed, as happens with a disputed payment or a closed card. Settle it in Polar.',
  no_answer: 'Polar has not answered. The site keeps trying, and you can also do it in Polar.',
  other_site:
    'Its checkout was opened under another APP_URL. If the site has moved, revoke and refund it in Polar. If this is a copy of the site, leave it alone.',
}

/** What has become of a checkout's subscription, or null if it is not reversed. */
export function describeReversal({ reversalReason, status }: Checkout) {
  if (!reversalReason) return null
  const charge =
    reversalReason === 'resumed' ? 'any charge since the deletion' : 'any charge for it'
  const outcome =
    status === 'reversed'
      ? `It has been canceled, and ${charge} refunded.`
      : `We are canceling it, and will refund ${charge} in full.`
  return `${reversalReasons[reversalReason]} ${outcome}`
}
