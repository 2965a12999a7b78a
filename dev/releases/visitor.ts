import { createClient } from '../harness/client'
import type { Cookies } from './fixture'

export type Client = ReturnType<typeof createClient>

export const cookiesOf = (client: Client): Cookies => Object.fromEntries(client.cookies)

/** A visitor who comes back with the cookies that they were given. */
export function clientWith(site: { url: string }, cookies: Cookies) {
  const client = createClient(site)
  for (const [name, value] of Object.entries(cookies)) client.cookies.set(name, value)
  return client
}

export function pathOf(link: string) {
  const { pathname, search } = new URL(link)
  return pathname + search
}
