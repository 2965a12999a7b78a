import { clientIp } from '~/platform/http/request-context.server'
import { keyedHash } from '~/platform/security/crypto.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { MINUTE } from '~/platform/time'
import { knownBrowserCookie } from './cookies.server'

const window = 15 * MINUTE

const byNetwork = createRateLimit({
  limit: 30,
  window,
  reason: 'Too many wrong passwords or codes came from your network.',
})

const byAccount = {
  password: createRateLimit({
    limit: 10,
    window,
    reason: 'Too many wrong passwords were tried for this address. An emailed link still works.',
  }),
  code: createRateLimit({ limit: 5, window, reason: 'Too many wrong codes were tried.' }),
}

type Guess = {
  at: keyof typeof byAccount
  email: string
  /** What the guesser has already proved. Each has its own count, which the others cannot use up. */
  proved: 'nothing' | 'password' | 'mailbox' | 'session'
}

export const rememberBrowser = (email: string) => knownBrowserCookie.write(keyedHash(email))

/**
 * Runs a check of a password or a code, and counts it if the result is falsy. A browser that has
 * signed in to the account before is counted apart, so a stranger cannot lock the owner out.
 */
export async function limitGuesses<Result>(
  request: Request,
  { at, email, proved }: Guess,
  check: () => Promise<Result>,
) {
  const isKnown = (await knownBrowserCookie.read(request)) === keyedHash(email)
  const counts = [{ limit: byAccount[at], key: `${proved} ${isKnown} ${email}` }]
  if (!isKnown) counts.push({ limit: byNetwork, key: clientIp(request) })

  // Taken before the check, so that guesses sent all at once are counted too.
  const taken: typeof counts = []
  let wasWrong = false
  try {
    for (const count of counts) {
      count.limit.take(count.key)
      taken.push(count)
    }
    const result = await check()
    wasWrong = !result
    return result
  } finally {
    if (!wasWrong) for (const { limit, key } of taken) limit.giveBack(key)
  }
}
