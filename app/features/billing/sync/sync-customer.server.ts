import { ownersOf } from '~/features/organizations/organization.server'
import { db } from '~/platform/db/client.server'
import { log } from '~/platform/logging/log.server'
import { listSubscriptions, updateCustomerEmail } from '../polar/api.server'
import type { PolarSubscription } from '../polar/schemas'
import { errorStatus } from '../polar/sdk.server'

/** The email that Polar should have in place of a member's old one, or a departed buyer's. */
async function replacementFor(email: string, organizationId: string, buyerId: string) {
  if (await db().user.count({ where: { organizationId, email } })) return null
  const had = { earlierEmails: { some: { email } } }
  const member = await db().user.findFirst({ where: { organizationId, ...had } })
  if (member) return member.email
  // Any other email was typed on Polar's pages, and is theirs to choose.
  const isBuyers = await db().user.count({ where: { id: buyerId, OR: [{ email }, had] } })
  return isBuyers ? (await ownersOf(db(), organizationId))[0]?.email : null
}

/**
 * Polar mails receipts to a customer's email, and files whoever next buys with it under them.
 * Returns false if the token may not change customers, which is allowed.
 */
export async function passOnNewEmail({ customer, customer_id, metadata }: PolarSubscription) {
  const organizationId = customer?.external_id
  if (!customer?.email || !organizationId) return true
  const buyerId = metadata.user_id ?? organizationId
  const email = await replacementFor(customer.email.toLowerCase(), organizationId, buyerId)
  if (!email) return true
  // If the next holder has already bought, their receipts must not move to someone else's email.
  const others = [{ organizationId: null }, { NOT: { organizationId } }]
  if (await db().subscription.count({ where: { customerId: customer_id, OR: others } })) return true
  try {
    await updateCustomerEmail(customer_id, email)
  } catch (error) {
    if (errorStatus(error) === 403) return false
    // Another customer has the new email, and Polar will refuse it every time.
    if (errorStatus(error) !== 422) throw error
  }
  return true
}

async function syncCustomer(organizationId: string) {
  const stored = await db().subscription.findFirst({ where: { organizationId, provider: 'polar' } })
  if (!stored?.customerId) return
  const first = await listSubscriptions({ customer_id: stored.customerId }).next()
  if (first.value) await passOnNewEmail(first.value)
}

/** After a change of email or of the team. Nobody waits for it, and reconciliation makes up for a failure. */
export function syncCustomerLater(organizationId: string | null) {
  if (!organizationId) return
  syncCustomer(organizationId).catch((error: unknown) =>
    log().warn({ error }, 'A changed email could not be passed on to Polar'),
  )
}
