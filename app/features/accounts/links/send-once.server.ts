import { setTimeout as sleep } from 'node:timers/promises'
import type { Transaction } from '~/platform/db/client.server'
import type { Message } from '~/platform/mail/message'
import { queueMail } from '~/platform/mail/outbox.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { fromNow, MINUTE } from '~/platform/time'
import { issueLink, SIGN_IN_LINK, type LinkKind } from '../tokens.server'

const DEDUPE_WINDOW_MS = MINUTE

/**
 * The window is no longer than the shortest link's lifetime. So when someone else has used up this
 * email's rate limit, its owner has a working link in their inbox.
 */
export const emailRateLimit = createRateLimit({
  limit: 5,
  window: SIGN_IN_LINK.lifetime,
  reason: 'Several emails were just requested for this address. The links in them still work.',
})

/** Pads `work` to far longer than its writes take, so timing does not reveal a registered email. */
export const inConstantTime = (work: Promise<void>) => Promise.all([work, sleep(250)])

type Envelope = { to: string; held?: boolean }

const wasJustSent = (tx: Transaction, { kind }: Message, { to }: Envelope) =>
  tx.mail.count({
    where: {
      kind,
      recipient: to,
      status: { not: 'held' },
      createdAt: { gt: fromNow(-DEDUPE_WINDOW_MS) },
    },
  })

/** Queues a mail unless it was just sent, so a double click or a reload sends no duplicate. */
export async function sendOnce(tx: Transaction, message: Message, envelope: Envelope) {
  if (!(await wasJustSent(tx, message, envelope))) await queueMail(tx, message, envelope)
}

type Link = { kind: LinkKind; userId: string; data: string; buildMessage: (url: string) => Message }

/** Like `sendOnce`, but sends a new link if the last one has been used or has different `data`. */
export async function sendLinkOnce(tx: Transaction, link: Link, envelope: Envelope) {
  const { kind, userId, data, buildMessage } = link
  const isUnused = await tx.token.count({
    where: { userId, purpose: kind.purpose, data, createdAt: { gt: fromNow(-DEDUPE_WINDOW_MS) } },
  })
  if (isUnused && (await wasJustSent(tx, buildMessage(''), envelope))) return
  await queueMail(tx, buildMessage(await issueLink(tx, kind, userId, data)), envelope)
}
