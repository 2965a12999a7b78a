import type { Site } from '../../../dev/harness/site'
import { OWNER_EMAIL } from '../../../dev/stand-ins'
import type { Outcome } from '../outcome'
import type { Acknowledged } from './visitor'

function countBy(keys: unknown[]) {
  const counts = new Map<unknown, number>()
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1)
  return (key: string) => counts.get(key) ?? 0
}

/** Expected leads and mail come from what the site acknowledged, never from the outbox. */
export async function verifySubmissions(
  site: Site,
  acknowledged: Acknowledged[],
): Promise<Outcome> {
  const stored = countBy((await site.sql('SELECT email FROM leads')).map(({ email }) => email))
  const delivered = countBy(
    site.postmark.messages.map(({ To, ReplyTo }) => (To === OWNER_EMAIL ? `about ${ReplyTo}` : To)),
  )
  const copies = acknowledged
    .flatMap(({ email, getsConfirmation }) => [
      `about ${email}`,
      ...(getsConfirmation ? [email] : []),
    ])
    .map(delivered)

  const mustBeZero = {
    'submissions lost': acknowledged.filter(({ email }) => stored(email) === 0).length,
    'submissions stored twice': acknowledged.filter(({ email }) => stored(email) > 1).length,
    'mail not delivered': copies.filter((count) => count === 0).length,
  }
  return {
    metrics: {
      'submissions acknowledged': acknowledged.length,
      ...mustBeZero,
      'mail owed': copies.length,
      'duplicates of mail': copies.reduce((sum, count) => sum + Math.max(count - 1, 0), 0),
    },
    failures: Object.entries(mustBeZero)
      .filter(([, count]) => count > 0)
      .map(([what, count]) => `${count} ${what}`),
  }
}
