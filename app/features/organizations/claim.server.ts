import type { Transaction } from '~/platform/db/client.server'
import { runSql } from '~/platform/db/direct.server'
import { lacking } from '~/platform/db/filters'
import type { User } from '~/platform/db/generated/client'
import { leadsOf, leadsOpenTo, type Actor } from './access.server'
import { ensureOrganization } from './organization.server'
import { leadsAbout, tenuresOf } from './tenure.server'

/** The columns that give a new lead to its sender, or else to the account with its email. */
export function ownerOfNewLead(tx: Transaction, senderId: string | null, email: string) {
  if (senderId) return { userId: senderId }
  const sql = 'SELECT id FROM users WHERE email = ? AND email_confirmed_at IS NOT NULL'
  const [userId] = runSql<[id: string]>(tx, sql, email)[0] ?? []
  return { userId, claimedByEmail: Boolean(userId) }
}

/** Gives an account the ownerless leads about it, and its organization their sites. */
export async function claimLeads(tx: Transaction, user: User) {
  await tx.lead.updateMany({
    where: { ...lacking('userId'), ...leadsAbout(await tenuresOf(tx, user)) },
    data: { userId: user.id, claimedByEmail: true },
  })
  const where = { ...lacking('organizationId'), lead: leadsOf(user) }
  if ((await tx.site.count({ where })) === 0) return
  const organizationId = await ensureOrganization(tx, user.id)
  await tx.site.updateMany({ where, data: { organizationId } })
}

/** Makes an order its buyer's for good. Throws if another account has just taken it. */
export const takeOrder = (tx: Transaction, leadId: string, buyer: Actor) =>
  tx.lead.update({
    where: { ...leadsOpenTo(buyer), id: leadId },
    data: { userId: buyer.id, claimedByEmail: false },
    select: { id: true },
  })
