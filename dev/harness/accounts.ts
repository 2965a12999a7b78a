import { createCipheriv, createHash, hkdfSync, randomBytes, randomUUID } from 'node:crypto'
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { hash } from '@node-rs/argon2'
import { Secret, TOTP } from 'otpauth'
import type { Page } from 'playwright'
import { button, fillIn, press } from './actions'
import { createClient } from './client'
import { newEmail } from './mail'
import type { Site } from './site'

export const PASSWORD = 'seven herons cross the weir'

export type TestUser = { id: string; email: string; password: string; totpKey?: string }

/** A time as Prisma stores it, this many milliseconds from now. */
export const sqlTime = (offset = 0) =>
  new Date(Date.now() + offset).toISOString().replace('Z', '+00:00')

// The site's own `encrypt` is bound to one data folder, and a test file may run several sites.
async function encrypt(site: Pick<Site, 'dataDir'>, plain: string) {
  const dataKey = Buffer.from(await readFile(join(site.dataDir, 'data-key'), 'utf8'), 'hex')
  const key = Buffer.from(hkdfSync('sha256', dataKey, '', 'encryption', 32))
  const iv = randomBytes(12)
  const cipher = createCipheriv('aes-256-gcm', key, iv)
  const body = Buffer.concat([cipher.update(plain), cipher.final()])
  return Buffer.concat([iv, cipher.getAuthTag(), body]).toString('base64')
}

let passwordHash: Promise<string> | undefined

type Options = { email?: string; name?: string; staff?: boolean; totp?: boolean }

/** A confirmed account, written straight to the database. Staff get TOTP unless it is refused. */
export async function createUser(
  site: Pick<Site, 'dataDir' | 'sql'>,
  options: Options = {},
): Promise<TestUser> {
  const { email = newEmail(), name = null, staff = false, totp = staff } = options
  const id = randomUUID()
  const totpKey = totp ? new Secret().base32 : undefined
  await site.sql(
    `INSERT INTO users (id, email, name, password_hash, email_confirmed_at, is_staff, totp_seed,
       totp_enabled_at, created_at) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[id, email, name, await (passwordHash ??= hash(PASSWORD)), sqlTime(), staff],
    ...(totpKey ? [await encrypt(site, totpKey), sqlTime()] : [null, null]),
    sqlTime(),
  )
  // Confirming an email does this too.
  await site.sql('UPDATE leads SET person_id = ? WHERE email = ? AND person_id IS NULL', id, email)
  await site.sql(
    'UPDATE outbox SET person_id = ? WHERE recipient = ? AND person_id IS NULL AND notification_id IS NULL',
    id,
    email,
  )
  return { id, email, password: PASSWORD, totpKey }
}

/** A session written straight to the database. Returns its cookie. */
export async function openSession(
  site: Pick<Site, 'sql'> & { env: Record<string, string | undefined> },
  userId: string,
  passedTotp: boolean,
) {
  const value = randomBytes(20).toString('hex')
  await site.sql(
    `INSERT INTO sessions (id, token_hash, user_id, passed_totp, created_at, last_seen_at, expires_at)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    ...[randomUUID(), createHash('sha256').update(value).digest('hex'), userId],
    ...[passedTotp, sqlTime(), sqlTime(), sqlTime(86_400_000)],
  )
  return { name: site.env.APP_URL?.startsWith('https:') ? '__Host-session' : 'session', value }
}

/** An HTTP client that is already signed in. */
export async function clientFor(site: Site, user: TestUser) {
  const client = createClient(site)
  const { name, value } = await openSession(site, user.id, Boolean(user.totpKey))
  client.cookies.set(name, value)
  return client
}

/** Signs a browser page in without visiting the sign-in pages. */
export async function giveSession(page: Page, site: Site, user: TestUser) {
  await page
    .context()
    .addCookies([{ ...(await openSession(site, user.id, Boolean(user.totpKey))), url: site.url }])
}

const lastSteps = new Map<string, number>()

/** A code works once, so a second call within 30 seconds gives the next one, which is taken too. */
export function totpCode(key: string | undefined) {
  if (!key) throw new Error('This user has no second factor')
  const step = Math.max(Math.floor(Date.now() / 30_000), (lastSteps.get(key) ?? 0) + 1)
  lastSteps.set(key, step)
  return new TOTP({ secret: key }).generate({ timestamp: step * 30_000 })
}

/** Signs in through the real pages, from the sign-in page if the browser is already on it. */
export async function signIn(page: Page, user: Omit<TestUser, 'id'>) {
  if (new URL(page.url()).pathname !== '/auth') await page.goto('/auth')
  await fillIn(page, { Email: user.email, Password: user.password })
  await press(button(page, /^Sign In$/))
  if (user.totpKey) {
    await fillIn(page, { Code: totpCode(user.totpKey) })
    await press(button(page, 'Verify'))
  }
  await page.waitForURL(({ pathname }) => !pathname.startsWith('/auth'))
}
