import { setTimeout as sleep } from 'node:timers/promises'
import type { Transaction } from '~/platform/db/client.server'
import type { MailStatus } from '~/platform/db/generated/client'
import { unlessFlagged, type Clearance, type MailAllowance } from '~/platform/mail/budget.server'
import type { Message } from '~/platform/mail/message'
import { queueMail } from '~/platform/mail/outbox.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { fromNow, MINUTE } from '~/platform/time'
import { issueLink, SIGN_IN_LINK, type LinkKind } from '../account-tokens.server'

const DEDUPE_WINDOW_MS = MINUTE

const rule = { limit: 5, window: SIGN_IN_LINK.lifetime }

const rateLimits = {
  // The window is no longer than the shortest link's lifetime. So when someone else has used up
  // this email's rate limit, its owner has a working link in their inbox.
  sent: createRateLimit({
    ...rule,
    reason: 'Several emails were just requested for this address. The links in them still work.',
  }),
  held: createRateLimit({
    ...rule,
    reason:
      'Too many requests were made for this address. A link that has reached you still works.',
  }),
}

/** Requests whose mail may be held are counted apart: they leave the email's owner no link. */
export function limitRequests(key: string, { hold }: Clearance) {
  if (hold) rateLimits.held.take(`${hold} ${key}`)
  else rateLimits.sent.take(key)
}

/** No budget holds mail to a confirmed email. Only the sender's own honeypot does. */
export const forConfirmed = ({ hold }: Clearance) => unlessFlagged(hold === 'honeypot')

/** Pads `work` to far longer than its writes take, so timing does not reveal a registered email. */
export async function inConstantTime(allowance: MailAllowance, work: () => Promise<unknown>) {
  await Promise.all([work().catch(allowance.refund), sleep(250)])
}

type Envelope = { to: string } & Clearance

const isOnItsWay = ({ status }: { status: MailStatus }) => status === 'waiting' || status === 'sent'

async function recentMail(tx: Transaction, { kind }: Message, { to, hold }: Envelope) {
  const recent = await tx.mail.findMany({
    where: { recipient: to, createdAt: { gt: fromNow(-DEDUPE_WINDOW_MS) } },
    select: { kind: true, status: true },
  })
  // Held mail stands in only for mail that would be held too.
  const counts = (mail: (typeof recent)[number]) =>
    hold ? mail.status === 'held' : isOnItsWay(mail)
  // By prefix, since a confirmation and its resend carry the same kind of link.
  const isRelated = (mail: { kind: string }) =>
    mail.kind.startsWith(kind) || kind.startsWith(mail.kind)
  return {
    hasCopy: recent.some((mail) => mail.kind === kind && counts(mail)),
    others: recent.filter((mail) => isRelated(mail) && !counts(mail)).length,
  }
}

/** Queues a mail unless it was just queued, so a double click or a reload sends no duplicate. */
export async function sendOnce(tx: Transaction, message: Message, envelope: Envelope) {
  if (!(await recentMail(tx, message, envelope)).hasCopy) await queueMail(tx, message, envelope)
}

type Link = { kind: LinkKind; userId: string; data: string; buildMessage: (url: string) => Message }

/** Like `sendOnce`, but sends a new link if the last one has been used or has different `data`. */
export async function sendLinkOnce(tx: Transaction, link: Link, envelope: Envelope) {
  const { kind, userId, data, buildMessage } = link
  const unused = await tx.token.count({
    where: { userId, purpose: kind.purpose, data, createdAt: { gt: fromNow(-DEDUPE_WINDOW_MS) } },
  })
  const { hasCopy, others } = await recentMail(tx, buildMessage(''), envelope)
  // Each of the other mails may hold one of the unused links, which then reached nobody.
  if (hasCopy && unused > others) return
  const message = buildMessage(await issueLink(tx, kind, userId, data))
  await queueMail(tx, { ...message, linkLifetime: kind.lifetime }, envelope)
}
