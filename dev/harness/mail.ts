import { setTimeout as sleep } from 'node:timers/promises'
import { vi } from 'vitest'
import type { Site } from './site'

let count = 0

/** An email that no other test has used. */
export const newEmail = () => `pat${++count}@example.com`

export const mailTo = (site: Pick<Site, 'postmark'>, to: string) =>
  site.postmark.messages.filter((message) => message.To === to)

/** Waits for a mail to this recipient whose subject or text matches, and returns the latest. */
export function waitForMail(site: Site, to: string, matching: string | RegExp = '') {
  const matches = (text: string) =>
    typeof matching === 'string' ? text.includes(matching) : matching.test(text)
  return vi.waitFor(
    () => {
      const found = mailTo(site, to).findLast((one) => matches(`${one.Subject}\n${one.TextBody}`))
      if (!found) throw new Error(`No mail to ${to} matches ${matching}`)
      return found
    },
    { timeout: 20_000 },
  )
}

/**
 * Waits until nothing is left to send, so that a count of mail is final. It throws if the outbox
 * stops shrinking. The default wait outlasts the retries after a provider's fault.
 */
export async function outboxDrained(site: Pick<Site, 'sql'>, standstillMs = 90_000) {
  const waiting = "FROM outbox WHERE status = 'waiting'"
  let least = Infinity
  let giveUpAt = Infinity
  while (Date.now() < giveUpAt) {
    const [row] = await site.sql(`SELECT count(*) AS count ${waiting}`)
    const count = Number(row?.count)
    if (count === 0) return
    if (count < least) [least, giveUpAt] = [count, Date.now() + standstillMs]
    await sleep(50)
  }
  const stalled = await site.sql(`SELECT kind, last_error ${waiting} LIMIT 5`)
  throw new Error(`The outbox has stalled: ${JSON.stringify(stalled)}`)
}

export function linkIn(message: { TextBody?: string }, containing: string) {
  const link = message.TextBody?.match(/https?:\/\/\S+/g)?.find((url) => url.includes(containing))
  if (!link) throw new Error(`The mail has no link with ${containing}:\n${message.TextBody}`)
  return link
}
