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

/** Waits until nothing is left to send, so that a count of mail is final. */
export function outboxDrained(site: Site) {
  return vi.waitUntil(
    async () => (await site.sql("SELECT id FROM outbox WHERE status = 'waiting'")).length === 0,
    { timeout: 20_000, interval: 25 },
  )
}

export function linkIn(message: { TextBody?: string }, containing: string) {
  const link = message.TextBody?.match(/https?:\/\/\S+/g)?.find((url) => url.includes(containing))
  if (!link) throw new Error(`The mail has no link with ${containing}:\n${message.TextBody}`)
  return link
}
