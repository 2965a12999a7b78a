import { findSession } from '~/features/accounts/session-store.server'
import { transact, type Transaction } from '~/platform/db/client.server'
import type { LeadKind } from '~/platform/db/generated/client'
import type { Sender } from '~/platform/forms/handle-form.server'
import type { Message } from '~/platform/mail/message'
import { byRecipient, OWNER, queueMail } from '~/platform/mail/outbox.server'
import { keyedHash } from '~/platform/security/crypto.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { DAY, fromNow } from '~/platform/time'

const REPEAT_WINDOW = DAY

type Submission = {
  kind: LeadKind
  sender: Sender
  contact: { email: string; name?: string | null; company?: string | null; website?: string | null }
  /** Everything that was submitted. The same answers again are a repeat, not a new lead. */
  answers: object
  /** Writes the lead's own table, with the lead's id as its id. */
  store: (tx: Transaction, id: string) => Promise<unknown>
  /** Goes to an unconfirmed address, so it must carry nothing that was typed. */
  toVisitor?: (tx: Transaction, id: string) => Message | Promise<Message>
  toOwner: Message
}

/** Stores a lead and the mail that it owes in one transaction, once however often it is sent. */
export async function recordLead({ kind, sender, contact, answers, store, ...mail }: Submission) {
  // The address is part of it, so a stranger who guesses the answers does not get this lead back.
  const fingerprint = keyedHash(JSON.stringify([kind, answers, sender.ip, sender.flagged]))
  const { email } = contact
  const userId = (await findSession(sender.sessionToken))?.userId ?? null

  return transact(async (tx) => {
    const repeat = await tx.lead.findFirst({
      where: {
        email,
        fingerprint,
        createdAt: { gt: fromNow(-REPEAT_WINDOW) },
        OR: [{ userId: null }, { userId }],
      },
      select: { id: true, mail: { where: { recipient: email }, select: { id: true }, take: 1 } },
    })
    if (repeat) return { id: repeat.id, confirmationId: repeat.mail[0]?.id }

    byRecipient.take(email)
    const { id } = await tx.lead.create({
      data: { ...contact, kind, fingerprint, userId, flagged: sender.flagged },
      select: { id: true },
    })
    await store(tx, id)

    const envelope = { leadId: id, held: sender.flagged }
    const confirmation = await mail.toVisitor?.(tx, id)
    const confirmationId =
      confirmation && (await queueMail(tx, confirmation, { ...envelope, to: email }))
    const open = { button: 'Open in the back office', url: absoluteUrl(`/admin/leads/${id}`) }
    const blocks = [...mail.toOwner.blocks, open]
    await queueMail(tx, { ...mail.toOwner, blocks, replyTo: email }, { ...envelope, to: OWNER })
    return { id, confirmationId }
  })
}
