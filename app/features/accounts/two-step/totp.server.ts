import { Secret, TOTP } from 'otpauth'
import { encode } from 'uqr'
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
