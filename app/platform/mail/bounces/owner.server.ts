import { db } from '../../db/client.server'
import { settings } from '../../settings/settings.server'
import { ownerEmails } from '../owner/destinations.server'
import { describeSuppression } from './suppression.server'

/** How the mail log names Postmark's refusal of a recipient on its own inactive list. */
export const INACTIVE_RECIPIENT = 'Postmark code 406'

/** Every staff page asks, so a flood of held notifications is not read to its end. */
const LOOK_BACK = 5000

/** Reads the newest mail to this email of the owner's that says anything about its mailbox. */
async function whyLastMailFailed(email: string) {
  const [last] = await db().$queryRaw<{ status: string; reason: string | null }[]>`
    SELECT status, last_error AS reason FROM outbox
    WHERE recipient IS NULL
      AND rowid > coalesce((
        SELECT rowid FROM outbox WHERE recipient IS NULL
        ORDER BY rowid DESC LIMIT 1 OFFSET ${LOOK_BACK}
      ), 0)
      AND (sent_at IS NOT NULL OR instr(last_error, ${INACTIVE_RECIPIENT}) > 0)
      AND channel = 'email' AND coalesce(owner_email, ${settings().CONTACT_EMAIL ?? ''}) = ${email}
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
