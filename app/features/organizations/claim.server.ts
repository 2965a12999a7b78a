import type { Transaction } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { confirmedUserId } from '~/platform/mail/outbox.server'
import { leadsOpenTo, type Actor } from './access.server'
import { ensureOrganization } from './organization.server'
import { holderOfUnusedEmail, mailTo, leadsAbout } from './person.server'

/** The columns that say whom a new lead is about, and give it to its sender or else to that person. */
export async function peopleOfNewLead(tx: Transaction, senderId: string | null, email: string) {
  const personId = confirmedUserId(tx, email)
  if (!senderId) return { personId, userId: personId, claimedByEmail: personId !== null }
  // Browsers fill in an old email. Such a lead is about its sender, not the email's next holder.
  const isSendersOld = !personId && (await holderOfUnusedEmail(tx, email)) === senderId
  return { personId: isSendersOld ? senderId : personId, userId: senderId }
}

/** Puts an account's id on an email's leads and mail that have none, up to a time if one is given. */
export async function claimEmail(tx: Transaction, personId: string, email: string, until?: Date) {
  const [unclaimed, createdAt] = [{ personId: null, email }, { lte: until }]
  await tx.lead.updateMany({ where: { ...leadsAbout(unclaimed), createdAt }, data: { personId } })
  await tx.mail.updateMany({ where: { ...mailTo(unclaimed), createdAt }, data: { personId } })
}

/** Gives an account the ownerless leads about it, and its organization their sites. */
export async function adoptLeads(tx: Transaction, userId: string) {
  await tx.lead.updateMany({
    where: { userId: null, personId: userId },
    data: { userId, claimedByEmail: true },
  })
  const where = { organizationId: null, lead: { userId } }
  if ((await tx.site.count({ where })) === 0) return
  const organizationId = await ensureOrganization(tx, userId)
  await tx.site.updateMany({ where, data: { organizationId } })
}

/** For an account that has confirmed its email. */
export async function claimLeads(tx: Transaction, { id, email }: User) {
  await claimEmail(tx, id, email)
  await adoptLeads(tx, id)
}

/** Makes an order its buyer's for good. Throws if another account has just taken it. */
export const takeOrder = (tx: Transaction, leadId: string, buyer: Actor) =>
  tx.lead.update({
    where: { ...leadsOpenTo(buyer), id: leadId },
    data: { userId: buyer.id, claimedByEmail: false },
    select: { id: true },
  })
