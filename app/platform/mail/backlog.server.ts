// What staff, `doctor` and the metrics are told of deliveries that have not arrived.
import { countRows, db } from '../db/client.server'
import { Prisma, type Channel, type MailStatus } from '../db/generated/client'
import { SECOND } from '../time'
import { missingSetting, ownerEmails, WEBHOOK } from './destinations.server'
import { lanes } from './lanes.server'
import { describeSuppression } from './suppression.server'

/** By priority, which is in the index, where `channel` is not. */
const goingBy = (channel: Channel) => ({
  priority: channel === 'webhook' ? lanes.webhook.priority : { not: lanes.webhook.priority },
})

export const countMail = (status: MailStatus, channel: Channel = 'email') =>
  db().mail.count({ where: { status, ...goingBy(channel) } })

/** The age of the oldest waiting delivery, or 0 when there is none. */
export async function secondsWaited(channel: Channel) {
  const where = { status: 'waiting', ...goingBy(channel) } as const
  const { _min } = await db().mail.aggregate({ where, _min: { createdAt: true } })
  return _min.createdAt ? (Date.now() - _min.createdAt.getTime()) / SECOND : 0
}

/** Raw, so that only the index is read: Prisma's count also reads each row's id. */
export const countHeldByBudget = () =>
  countRows(Prisma.sql`SELECT 1 FROM outbox WHERE hold_reason = 'budget' AND status = 'held'`)

/** Why events are waiting, or null if none is or the next has yet to be tried. */
export async function webhookProblem() {
  const waiting = await countMail('waiting', 'webhook')
  if (waiting === 0) return null
  const [lastFailure] = await db().$queryRaw<{ reason: string }[]>`
    SELECT last_error AS reason FROM outbox
    WHERE status = 'waiting' AND priority = ${lanes.webhook.priority} AND last_error IS NOT NULL
    ORDER BY next_attempt_at DESC LIMIT 1`
  const reason = missingSetting(WEBHOOK) ?? lastFailure?.reason
  return reason ? { waiting, reason: `${reason}.` } : null
}

/** How the mail log names Postmark's refusal of a recipient on its own inactive list. */
export const INACTIVE_RECIPIENT = 'Postmark code 406'

/** Every staff page asks, so a flood of held notifications is not read to its end. */
const LOOK_BACK = 5000

/** Reads the newest mail to an email that says anything about its mailbox. */
async function whyLastMailFailed(email: string) {
  const [last] = await db().$queryRaw<{ status: string; reason: string | null }[]>`
    SELECT status, last_error AS reason FROM outbox
    WHERE recipient = ${email}
      AND rowid > coalesce((
        SELECT rowid FROM outbox WHERE recipient = ${email}
        ORDER BY rowid DESC LIMIT 1 OFFSET ${LOOK_BACK}
      ), 0)
      AND attempts > 0 AND (sent_at IS NOT NULL OR instr(last_error, ${INACTIVE_RECIPIENT}) > 0)
    ORDER BY rowid DESC LIMIT 1`
  if (!last || last.status === 'sent') return null
  return last.reason?.includes(INACTIVE_RECIPIENT)
    ? 'Postmark refused the last mail, because it lists the address as inactive.'
    : 'The last mail bounced.'
}

/** Each of the owner's emails at which mail does not arrive, and why. It needs no bounce report. */
export async function ownerMailProblems() {
  const problems = []
  for (const email of ownerEmails()) {
    const reason = (await describeSuppression(email)) ?? (await whyLastMailFailed(email))
    if (reason) problems.push({ email, reason })
  }
  return problems
}
