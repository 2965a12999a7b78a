import { setTimeout as sleep } from 'node:timers/promises'
import type { Transaction } from '~/platform/db/client.server'
import type { Message } from '~/platform/mail/message'
import { queueMail } from '~/platform/mail/outbox.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { fromNow, MINUTE } from '~/platform/time'
import { mintLink, SIGN_IN_LINK, type LinkKind } from '../tokens.server'

const REPEAT_WINDOW = MINUTE

/**
 * The window is no longer than the shortest link lasts. So when a stranger has used the turns up,
 * the owner has a working link in their inbox.
 */
export const byEmail = createRateLimit({
  limit: 5,
  window: SIGN_IN_LINK.lifetime,
  reason: 'Several emails were just requested for this address. The links in them still work.',
})

/** Waits far longer than the writes take, so an address with an account is answered no later. */
export const atFixedPace = (work: Promise<void>) => Promise.all([work, sleep(250)])

type Envelope = { to: string; held?: boolean }

const wasJustSent = (tx: Transaction, { kind }: Message, { to }: Envelope) =>
  tx.mail.count({
    where: {
      kind,
      recipient: to,
      status: { not: 'held' },
      createdAt: { gt: fromNow(-REPEAT_WINDOW) },
    },
  })

/** A double click or a reload sends no second copy. */
export async function sendOnce(tx: Transaction, message: Message, envelope: Envelope) {
  if (!(await wasJustSent(tx, message, envelope))) await queueMail(tx, message, envelope)
}

type Link = { kind: LinkKind; userId: string; data: string; write: (url: string) => Message }

/** The same for a link, unless the one that was just sent has been used or leads elsewhere. */
export async function sendLinkOnce(tx: Transaction, link: Link, envelope: Envelope) {
  const { kind, userId, data, write } = link
  const isUnused = await tx.token.count({
    where: { userId, purpose: kind.purpose, data, createdAt: { gt: fromNow(-REPEAT_WINDOW) } },
  })
  if (isUnused && (await wasJustSent(tx, write(''), envelope))) return
  await queueMail(tx, write(await mintLink(tx, kind, userId, data)), envelope)
}
