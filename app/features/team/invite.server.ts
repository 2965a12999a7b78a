import { ensureOrganization } from '~/features/organizations/organization.server'
import { confirmedUser } from '~/features/organizations/person.server'
import { transact, type Transaction } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import type { Sender } from '~/platform/forms/handle-form.server'
import { mailAllowance, recipientRateLimit } from '~/platform/mail/budget.server'
import { queueMail } from '~/platform/mail/outbox.server'
import { randomToken, sha256 } from '~/platform/security/crypto.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { DAY, fromNow, MINUTE } from '~/platform/time'
import { requireManager } from './change-team.server'
import { invitationMail } from './mail.server'
import { INVITATION_DAYS } from './paths'

const userRateLimit = createRateLimit({
  limit: 30,
  window: DAY,
  reason: 'You have sent many invitations today.',
})

async function wasLastOneHeld(tx: Transaction, email: string) {
  const last = await tx.mail.findFirst({
    where: { recipient: email, kind: 'invitation' },
    orderBy: { id: 'desc' },
    select: { status: true },
  })
  return last?.status === 'held'
}

/**
 * Inviting an email again replaces its link, unless that was made a moment ago. Someone in another
 * organization is invited like anyone, so that the answer does not show who is a customer.
 */
export function invite(inviterId: string, email: string, sender: Sender) {
  userRateLimit.take(inviterId)
  const allowance = mailAllowance(sender)
  return transact(async (tx) => {
    const inviter = await requireManager(tx, inviterId)
    const invitee = await confirmedUser(tx, email)
    const refuse = (message: string) => new FormError({ status: 409, fields: { email: message } })
    if (invitee?.id === inviter.id) throw refuse('That is your own email address')
    if (invitee?.organizationId && invitee.organizationId === inviter.organizationId) {
      throw refuse('This person is already in your team')
    }

    const key = { organizationId: await ensureOrganization(tx, inviter.id), email }
    if (await tx.invitation.count({ where: { ...key, createdAt: { gt: fromNow(-MINUTE) } } }))
      return { isHeld: await wasLastOneHeld(tx, email) }
    recipientRateLimit.take(`invitation ${email}`)
    const token = randomToken()
    await tx.invitation.deleteMany({ where: key })
    await tx.invitation.create({
      data: {
        ...key,
        invitedById: inviter.id,
        tokenHash: sha256(token),
        expiresAt: fromNow(INVITATION_DAYS * DAY),
      },
    })
    // Also for an email with an account, or the notice would tell the inviter that it has one.
    const clearance = allowance.toUnconfirmed('members')
    await queueMail(tx, invitationMail(token), { to: email, ...clearance })
    return { isHeld: Boolean(clearance.hold) }
  }).catch(allowance.refund)
}
