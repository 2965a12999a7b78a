import { clientIp } from '~/platform/http/request-context.server'
import { keyedHash } from '~/platform/security/crypto.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { MINUTE } from '~/platform/time'
import { knownBrowserCookie } from './account-cookies.server'

const window = 15 * MINUTE

const ipRateLimit = createRateLimit({
  limit: 30,
  window,
  reason: 'Too many wrong passwords or codes came from your network.',
})

const accountRateLimits = {
  password: createRateLimit({
    limit: 10,
    window,
    reason: 'Too many wrong passwords were tried for this address. An emailed link still works.',
  }),
  code: createRateLimit({ limit: 5, window, reason: 'Too many wrong codes were tried.' }),
}

type Guess = {
  kind: keyof typeof accountRateLimits
  email: string
  /**
   * What the client has already proved. Each has its own counter, which the others cannot use up.
   */
  proved: 'nothing' | 'password' | 'mailbox' | 'session'
}

export const rememberBrowser = (email: string) => knownBrowserCookie.write(keyedHash(email))

/**
 * Rate-limits a password or code check: a falsy result counts as a failed attempt. A browser that
 * has signed in to the account before has its own counter, so an attacker cannot lock the owner
 * out.
 */
export async function limitGuesses<Result>(
  request: Request,
  { kind, email, proved }: Guess,
  check: () => Promise<Result>,
) {
  const isKnownBrowser = (await knownBrowserCookie.read(request)) === keyedHash(email)
  const counters = [{ limit: accountRateLimits[kind], key: `${proved} ${isKnownBrowser} ${email}` }]
  if (!isKnownBrowser) counters.push({ limit: ipRateLimit, key: clientIp(request) })

  // Counted before the check and refunded after it, so that concurrent guesses are limited too.
  const taken: typeof counters = []
  let wasWrong = false
  try {
    for (const counter of counters) {
      counter.limit.take(counter.key)
      taken.push(counter)
    }
    const result = await check()
    wasWrong = !result
    return result
  } finally {
    if (!wasWrong) for (const { limit, key } of taken) limit.refund(key)
  }
}
