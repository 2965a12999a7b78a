import { hash, verify } from '@node-rs/argon2'
import { once } from '~/platform/once'
import { randomToken } from '~/platform/security/crypto.server'

// The library's algorithm is Argon2id unless told otherwise.
const COST = { memoryCost: 19 * 1024, timeCost: 2, parallelism: 1 }

export const hashPassword = (password: string) => hash(password, COST)

const dummyHash = once(() => hashPassword(randomToken()))

/** Verifies against a dummy hash when there is none, to prevent user enumeration by timing. */
export async function passwordMatches(stored: string | null | undefined, password: string) {
  const fallback = await dummyHash()
  return (await verify(stored ?? fallback, password)) && Boolean(stored)
}
