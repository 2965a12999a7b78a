// The two kinds of second factor: an authenticator app's codes, and recovery codes.
import { Secret, TOTP } from 'otpauth'
import { encode } from 'uqr'
import type { Transaction } from '~/platform/db/client.server'
import { keyedHash } from '~/platform/security/crypto.server'
import { settings } from '~/platform/settings/settings.server'

export const newSeed = () => new Secret({ size: 20 }).base32

/** The time step that a code belongs to, allowing one step of clock drift; else null. */
export function timeStepOf(seed: string, code: string) {
  if (!/^\d{6}$/.test(code)) return null
  const totp = new TOTP({ secret: seed })
  const timestamp = Date.now()
  const drift = totp.validate({ token: code, timestamp, window: 1 })
  return drift === null ? null : totp.counter({ timestamp }) + drift
}

/** What an authenticator app needs: a QR code, as an SVG path, and the same key to type. */
export function describeSeed(seed: string, email: string) {
  // Apps read a colon as the end of the issuer.
  const issuer = settings().SITE_NAME.replaceAll(':', ' ')
  const uri = new TOTP({ secret: seed, issuer, label: email }).toString()
  const { data, size } = encode(uri, { ecc: 'M', border: 4 })
  const rows = data.map((row, y) =>
    [...row.map(Number).join('').matchAll(/1+/g)].map(
      (run) => `M${run.index} ${y + 0.5}h${run[0].length}`,
    ),
  )
  return { key: seed.replace(/.{4}(?!$)/g, '$& '), qr: { size, path: rows.flat().join('') } }
}

const RECOVERY_CODE_COUNT = 10

const hashOf = (userId: string, code: string) => keyedHash(`recovery code ${userId} ${code}`)

/** Returns the new codes, of 80 bits each, as they are shown. Only their hashes are stored. */
export async function replaceRecoveryCodes(tx: Transaction, userId: string) {
  const codes = Array.from({ length: RECOVERY_CODE_COUNT }, () =>
    new Secret({ size: 10 }).base32.toLowerCase(),
  )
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
