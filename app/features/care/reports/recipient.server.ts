import { ownersOf, payerOf } from '~/features/organizations/organization.server'
import { personOf } from '~/features/organizations/person.server'
import type { Transaction } from '~/platform/db/client.server'
import type { Lead } from '~/platform/db/generated/client'

/**
 * Where a lead's reports are mailed. An organization's go to a member: the lead's contact, else its
 * sender, else an owner. Any other goes to the contact. Pass the site's organization if it is known.
 */
export async function reportRecipient(tx: Transaction, lead: Lead, ofSite?: string | null) {
  const contact = await personOf(tx, lead)
  const sender = lead.userId ? await tx.user.findUnique({ where: { id: lead.userId } }) : null
  const organizationId = ofSite ?? (await payerOf(tx, lead.id)) ?? sender?.organizationId
  // A sender's first scan gives them an organization, so the report will be theirs.
  if (!organizationId) return (sender ?? contact ?? lead).email
  const member = [contact, sender].find((one) => one?.organizationId === organizationId)
  return (member ?? (await ownersOf(tx, organizationId))[0] ?? lead).email
}
