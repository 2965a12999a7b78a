import { execFile } from 'node:child_process'
import { promisify } from 'node:util'
import { expect } from 'vitest'
import { clientFor, createUser } from './accounts'
import { createClient } from './client'
import type { Site } from './site'

type Client = ReturnType<typeof createClient>

export const staffClient = async (site: Site) =>
  clientFor(site, await createUser(site, { staff: true }))

/** Sends a public form, and returns the id of the lead that it made. */
export async function sendLead(site: Site, path: string, fields: Record<string, string>) {
  expect((await createClient(site).post(path, fields)).status).toBe(303)
  const [lead] = await site.sql('SELECT id FROM leads ORDER BY created_at DESC, id DESC LIMIT 1')
  return String(lead?.id)
}

export const privacyPage = (email: string, page = 'review') =>
  `/admin/personal-data/${page}?${new URLSearchParams({ email })}`

export const erase = (staff: Client, email: string, fields: Record<string, string> = {}) =>
  staff.submit(privacyPage(email), { confirmation: email, ...fields })

/** Every table with this text anywhere in it. The list of tables is the database's own. */
export async function tablesHolding(site: Site, text: string) {
  const found = []
  for (const { name } of await site.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")) {
    const rows = JSON.stringify(await site.sql(`SELECT * FROM "${name}"`))
    if (rows.toLowerCase().includes(text.toLowerCase())) found.push(name)
  }
  return found
}

/** The database and its write-ahead log, one character a byte. */
export async function databaseFiles(site: Site) {
  // In another process: closing the file here would drop SQLite's locks, and `sql` could go stale.
  const options = { cwd: site.dataDir, encoding: 'latin1', maxBuffer: Infinity } as const
  return (await promisify(execFile)('cat', ['app.db', 'app.db-wal'], options)).stdout
}

/** The encodings, of those that need no key, in which `text` holds the secret. */
export function encodingsOf(secret: string | Buffer, text: string) {
  const bytes = Buffer.from(secret)
  // Base64 works in groups of three bytes, so a secret inside a longer text has three spellings.
  const spellings = (encoding: BufferEncoding) =>
    [0, 1, 2].map((skip) => bytes.subarray(skip).toString(encoding).slice(0, -4))
  const encoded = {
    plain: [bytes.toString('latin1')],
    hex: [bytes.toString('hex')],
    base64: [...spellings('base64'), ...spellings('base64url')],
  }
  return Object.entries(encoded)
    .filter(([, forms]) => forms.some((form) => text.includes(form)))
    .map(([name]) => name)
}

/** Posts an event as Postmark does. */
export function tellAsPostmark(site: Site, event: unknown, password?: string, headers = {}) {
  const credentials = btoa(`postmark:${password ?? site.env.POSTMARK_WEBHOOK_SECRET}`)
  return createClient(site).send('/webhooks/postmark', {
    method: 'POST',
    headers: {
      Authorization: `Basic ${credentials}`,
      'Content-Type': 'application/json',
      ...headers,
    },
    body: typeof event === 'string' ? event : JSON.stringify(event),
  })
}
