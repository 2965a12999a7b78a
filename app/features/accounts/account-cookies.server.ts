import * as z from 'zod'
import { signedCookie } from '~/platform/http/cookies.server'
import { decrypt, encrypt } from '~/platform/security/crypto.server'
import { DAY, HOUR } from '~/platform/time'
import { SECOND_STEP } from './account-tokens.server'

/** A signed cookie that is encrypted too, because it holds a secret. */
function encryptedCookie<Value>(name: string, schema: z.ZodType<Value>, lifetime: number) {
  const decryptedSchema = z
    .string()
    .transform((ciphertext) => schema.parse(JSON.parse(decrypt(ciphertext))))
  const cookie = signedCookie<unknown>(name, decryptedSchema, lifetime)
  return {
    read: (request: Request) => cookie.read(request) as Promise<Value | null>,
    write: (value: Value) => cookie.write(encrypt(JSON.stringify(value))),
    writtenAt: cookie.writtenAt,
    clear: cookie.clear,
  }
}

/**
 * The email that this browser last asked us to send a link to, and those before it. A new account's
 * password hash is kept here, not in the database, so registering someone else's email sets no
 * password on their account.
 */
export const awaitingMailCookie = encryptedCookie(
  'awaiting-mail',
  z.object({
    email: z.string(),
    passwordHash: z.string().optional(),
    earlier: z.array(z.string()).optional(),
  }),
  DAY,
)

export type Pending = { email: string; passwordHash?: string }

/** The latest first. Someone who is unsure which email they registered may try several. */
export async function emailsAskedFor(request: Request) {
  const asked = await awaitingMailCookie.read(request)
  return asked ? [asked.email, ...(asked.earlier ?? [])] : []
}

export async function rememberMailRequest(request: Request, pending: Pending) {
  const earlier = (await emailsAskedFor(request)).filter((email) => email !== pending.email)
  return awaitingMailCookie.write({ ...pending, earlier: earlier.slice(0, 3) })
}

/** The password that this browser chose when it registered the email. */
export async function chosenPasswordHash(request: Request, email: string) {
  const pending = await awaitingMailCookie.read(request)
  return pending?.email === email ? pending.passwordHash : undefined
}

/** The token of a sign-in that still needs its second factor. */
export const secondStepCookie = signedCookie('second-step', z.string(), SECOND_STEP.lifetime)

/** The keyed hash of the email that last signed in here. */
export const knownBrowserCookie = signedCookie('known-browser', z.string(), 180 * DAY, {
  outlastsSignOut: true,
})

/** The TOTP seed during set-up, then the recovery codes until they are saved. */
export const twoStepCookie = encryptedCookie(
  'two-step',
  z.object({
    sessionId: z.string(),
    seed: z.string().optional(),
    codes: z.array(z.string()).optional(),
  }),
  HOUR,
)
