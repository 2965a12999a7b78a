import { vi } from 'vitest'
import { PASSWORD } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { linkIn, mailTo } from '../../../dev/harness/mail'
import type { Site } from '../../../dev/harness/site'

type Client = ReturnType<typeof createClient>

export const NEW_PASSWORD = 'a lantern under the old bridge'

export const isSignedIn = async (client: Client) => (await client.get('/account')).status === 200

/** Posts a form, and returns the link in the mail that this post causes. */
export async function linkAfter(
  site: Site,
  email: string,
  path: string,
  post: () => Promise<unknown>,
) {
  const withLink = () => mailTo(site, email).filter(({ TextBody }) => TextBody?.includes(path))
  const before = withLink().length
  await post()
  return linkIn(await vi.waitUntil(() => withLink()[before], { timeout: 20_000 }), path)
}

export const register = (
  site: Site,
  client: Client,
  email: string,
  password = PASSWORD,
  query = '',
) =>
  linkAfter(site, email, '/auth/confirm', () =>
    client.post(`/auth/sign-up${query}`, { email, password }),
  )

/** It works only for the client that asks. */
export const signInLink = (site: Site, client: Client, email: string, query = '') =>
  linkAfter(site, email, '/auth/continue', () => client.post(`/auth/link${query}`, { email }))

export const resetLink = (site: Site, email: string, query = '') =>
  linkAfter(site, email, '/auth/new-password', () =>
    createClient(site).post(`/auth/reset${query}`, { email }),
  )

export const newEmailLink = (site: Site, client: Client, email: string) =>
  linkAfter(site, email, '/account/confirm-email', () =>
    client.post('/account/email', { email, password: PASSWORD }),
  )

/** A new visitor who has posted the sign-in form. */
export async function tryPassword(site: Site, email: string, password = PASSWORD) {
  const client = createClient(site)
  return { client, ...(await client.post('/auth', { email, password })) }
}

/** Every row of every table, as one text. */
export async function everythingStored(site: Site) {
  const tables = await site.sql("SELECT name FROM sqlite_schema WHERE type = 'table'")
  return JSON.stringify(
    await Promise.all(tables.map(({ name }) => site.sql(`SELECT * FROM "${name}"`))),
  )
}
