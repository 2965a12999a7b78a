import * as z from 'zod'
import { signedCookie } from '~/platform/http/cookies.server'
import { decrypt, encrypt } from '~/platform/security/crypto.server'
import { DAY, HOUR } from '~/platform/time'
import { SECOND_STEP } from './tokens.server'

/** A signed cookie that is encrypted too, because it holds a secret. */
function sealedCookie<Value>(name: string, schema: z.ZodType<Value>, lifetime: number) {
  const opened = z.string().transform((sealed) => schema.parse(JSON.parse(decrypt(sealed))))
  const cookie = signedCookie<unknown>(name, opened, lifetime)
  return {
    read: (request: Request) => cookie.read(request) as Promise<Value | null>,
    write: (value: Value) => cookie.write(encrypt(JSON.stringify(value))),
    clear: cookie.clear,
  }
}

/**
 * The address that this browser asked us to mail. A new account's password waits here and not in
 * the database, so whoever registers someone else's address leaves no password on it.
 */
export const awaitingMailCookie = sealedCookie(
  'awaiting-mail',
  z.object({ email: z.string(), passwordHash: z.string().optional() }),
  DAY,
)

/** The password that this browser chose when it registered the address. */
export async function chosenPasswordHash(request: Request, email: string) {
  const awaited = await awaitingMailCookie.read(request)
  return awaited?.email === email ? awaited.passwordHash : undefined
}

/** The token of a sign-in that still needs its second factor. */
export const secondStepCookie = signedCookie('second-step', z.string(), SECOND_STEP.lifetime)

/** The keyed hash of the address that last signed in here. */
export const knownBrowserCookie = signedCookie('known-browser', z.string(), 180 * DAY)

/** A seed that is being set up, then the recovery codes until they are saved. */
export const twoStepCookie = sealedCookie(
  'two-step',
  z.object({
    sessionId: z.string(),
    seed: z.string().optional(),
    codes: z.array(z.string()).optional(),
  }),
  HOUR,
)
