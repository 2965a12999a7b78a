import { execFile } from 'node:child_process'
import { createHash, generateKeyPairSync } from 'node:crypto'
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { TLSSocket } from 'node:tls'
import { promisify } from 'node:util'
import { Agent, buildConnector, fetch as undiciFetch } from 'undici'

// One key for each process. Clients trust the key, so that a test can renew a certificate or let it
// expire, and go on using the site.
const { publicKey, privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' })

/** In the form that Chromium's --ignore-certificate-errors-spki-list takes. */
export const KEY_PIN = createHash('sha256')
  .update(publicKey.export({ type: 'spki', format: 'der' }))
  .digest('base64')

// `openssl ca` is the one command that takes dates in the past.
const AUTHORITY = `[ca]
default_ca = self
[self]
database = issued.txt
new_certs_dir = .
rand_serial = yes
unique_subject = no
default_md = sha256
policy = names
copy_extensions = copy
[names]
commonName = supplied
`

const inDays = (days: number) =>
  new Date(Date.now() + days * 86_400_000).toISOString().replace(/[-:T]|\.\d+/g, '')

/** Writes key.pem and a self-signed certificate.pem for 127.0.0.1. It has expired if `days` < 0. */
export async function issueCertificate(folder: string, days: number) {
  mkdirSync(folder, { recursive: true })
  const key = privateKey.export({ type: 'pkcs8', format: 'pem' })
  writeFileSync(join(folder, 'key.pem'), key, { mode: 0o600 })
  writeFileSync(join(folder, 'authority.conf'), AUTHORITY)
  writeFileSync(join(folder, 'issued.txt'), '')
  const openssl = (words: string) =>
    promisify(execFile)('openssl', words.split(/\s+/), { cwd: folder })
  await openssl(`req -new -key key.pem -out request.pem -subj /CN=127.0.0.1
    -addext subjectAltName=IP:127.0.0.1`)
  // The extra hour keeps the whole days left at `days` while a test runs.
  await openssl(`ca -batch -notext -selfsign -config authority.conf -keyfile key.pem -in request.pem
    -out certificate.pem -startdate ${inDays(Math.min(days - 90, -1))} -enddate ${inDays(days + 1 / 24)}`)
}

// A resumed session shows no certificate.
const connect = buildConnector({ rejectUnauthorized: false, maxCachedSessions: 0 })

const dispatcher = new Agent({
  // No keep-alive, since tests restart the server.
  pipelining: 0,
  connect: (options, done) =>
    connect(options, (error, socket) => {
      if (error) return done(error, null)
      const isTrusted =
        !(socket instanceof TLSSocket) ||
        socket.getPeerX509Certificate()?.publicKey.equals(publicKey)
      if (isTrusted) return done(null, socket)
      socket.destroy()
      done(new Error(`${options.host} has a certificate that this process did not issue`), null)
    }),
})

/**
 * `fetch`, which over HTTPS trusts the certificates issued here and no others. It is undici's own,
 * because Node's takes only an agent of the undici version that Node was built with.
 */
export const pinnedFetch = (url: string | URL, init: RequestInit = {}) =>
  // The two differ only in their type declarations.
  (undiciFetch as unknown as typeof fetch)(url, Object.assign({ dispatcher }, init))
