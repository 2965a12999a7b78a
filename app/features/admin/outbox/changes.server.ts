import { setImmediate } from 'node:timers/promises'
import { countRows, transact } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'
import { nothingChanged, successNotice, type Notice } from '~/platform/http/notice'
import { dropExpiredMail } from '~/platform/mail/worker.server'
import { plural } from '~/platform/text'
import type { MailChange } from '../paths'

const { sql } = Prisma

const SLICE = 200

const NOT_SPAM = sql`NOT EXISTS (SELECT 1 FROM leads WHERE leads.id = outbox.lead_id AND flagged)`

// Without this, a bulk release could flood one person with what junk has piled up in their name.
const IS_REPLACED = sql`EXISTS (
  SELECT 1 FROM outbox newer WHERE newer.recipient = outbox.recipient
    AND newer.rowid > outbox.rowid AND newer.kind = outbox.kind
    AND (newer.status IN ('sent', 'waiting') OR (newer.status = 'held' AND newer.hold_reason = 'budget')))`

const IS_WITHDRAWN = sql`(kind = 'invitation'
  AND NOT EXISTS (SELECT 1 FROM invitations WHERE email = outbox.recipient))`

type Change = MailChange | 'hurry' | 'skip'

/** What each change does, and to which mail. Anything else that it is given stays as it is. */
function ruleFor(change: Change, now = new Date()) {
  const canBeSent = sql`body IS NOT NULL AND (expires_at IS NULL OR expires_at > ${now})`
  const due = sql`status = 'waiting', next_attempt_at = ${now}, hold_reason = NULL`
  const canBeReleased = sql`status = 'held' AND ${NOT_SPAM} AND ${canBeSent} AND NOT ${IS_WITHDRAWN}`
  const dismissed = sql`status = 'dismissed', body = NULL`
  return {
    release: { only: canBeReleased, set: due },
    skip: { only: sql`${canBeReleased} AND ${IS_REPLACED}`, set: dismissed },
    retry: { only: sql`status = 'failed' AND ${canBeSent}`, set: due },
    hurry: { only: sql`status = 'waiting'`, set: due },
    dismiss: {
      only: sql`(status IN ('waiting', 'failed') OR (status = 'held' AND ${NOT_SPAM}))`,
      set: dismissed,
    },
  }[change]
}

/** Sums a count over the mails, a slice at a time, so that other requests get a turn. */
async function sumOver(positions: number[], count: (inSlice: Prisma.Sql) => Promise<number>) {
  let total = 0
  for (let start = 0; start < positions.length; start += SLICE) {
    const slice = JSON.stringify(positions.slice(start, start + SLICE))
    total += await count(sql`rowid IN (SELECT value FROM json_each(${slice}))`)
    await setImmediate()
  }
  return total
}

/** How many of these mails a change would reach. */
export const countChangeable = (change: Change, positions: number[]) =>
  sumOver(positions, (inSlice) =>
    countRows(sql`SELECT 1 FROM outbox WHERE ${inSlice} AND ${ruleFor(change).only}`),
  )

/** Returns how many were changed. If it is cut off, doing it again finishes the rest. */
export const applyChange = (change: Change, positions: number[]) =>
  sumOver(positions, (inSlice) => {
    const { only, set } = ruleFor(change)
    return transact((tx) => tx.$executeRaw`UPDATE outbox SET ${set} WHERE ${inSlice} AND ${only}`)
  })

const ON_ITS_WAY = 'What Postmark does not take will show under Waiting or Failed.'

export const wording = {
  release: {
    done: 'released',
    next: ON_ITS_WAY,
    whyNot:
      'the link has ended, a newer mail replaces it, the lead is flagged as spam, or it is no longer held',
  },
  retry: {
    done: 'queued again',
    next: ON_ITS_WAY,
    whyNot:
      'the link has expired, or a bounce left no text to send. Send Again makes a new confirmation or report link',
  },
  dismiss: {
    done: 'dismissed',
    next: 'Dismissed mail stays in its lead’s mail log.',
    whyNot: 'it has been sent or dismissed already, or its lead is flagged as spam',
  },
}

export async function changeMail(change: MailChange, positions: number[]): Promise<Notice> {
  const count = await applyChange(change, positions)
  const left = positions.length - count
  // Mail whose link has expired can never be released, so it leaves the list.
  if (change === 'release' && left > 0) await dropExpiredMail()

  const { done, next, whyNot } = wording[change]
  const rest = left > 0 ? `${plural(left, 'message')} could not be ${done}: ${whyNot}.` : ''
  if (count === 0) return nothingChanged(rest || 'That mail is no longer in this list.')
  return successNotice(`${plural(count, 'message')} ${done}`, `${rest} ${next}`.trim())
}
