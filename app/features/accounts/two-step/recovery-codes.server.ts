import { Secret } from 'otpauth'
import type { Transaction } from '~/platform/db/client.server'
import { keyedHash } from '~/platform/security/crypto.server'

const COUNT = 10

const hashOf = (userId: string, code: string) => keyedHash(`recovery code ${userId} ${code}`)

/** Returns the new codes, of 80 bits each, as they are shown. Only their hashes are stored. */
export async function replaceRecoveryCodes(tx: Transaction, userId: string) {
  const codes = Array.from({ length: COUNT }, () => new Secret({ size: 10 }).base32.toLowerCase())
  await tx.recoveryCode.deleteMany({ where: { userId } })
  await tx.recoveryCode.createMany({
    data: codes.map((code) => ({ userId, hash: hashOf(userId, code) })),
  })
  return codes.map((code) => code.replace(/.{4}(?!$)/g, '$&-'))
}

export async function consumeRecoveryCode(tx: Transaction, userId: string, typed: string) {
  // The codes have no 0 or 1, so one that was typed stands for the letter it resembles.
  const code = typed.replaceAll('0', 'o').replaceAll('1', 'l')
  const { count } = await tx.recoveryCode.deleteMany({
    where: { userId, hash: hashOf(userId, code) },
  })
  return count > 0
}
