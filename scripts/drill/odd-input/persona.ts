import type { Client } from '@libsql/client'
import { sha256 } from '../../../app/platform/security/crypto.server'
import { clientFor, createUser } from '../../../dev/harness/accounts'
import type { Site } from '../../../dev/harness/site'

export const roles = ['anonymous', 'signed in', 'staff'] as const

/** Someone who keeps their role, even after a form has signed them out or deleted their account. */
export function createPersona(site: Site, database: Client, role: (typeof roles)[number]) {
  let session = ''

  async function isSignedIn() {
    const query = `SELECT 1 FROM sessions JOIN users ON users.id = user_id
                   WHERE token_hash = ? AND (totp_enabled_at IS NOT NULL OR NOT is_staff)`
    return (await database.execute(query, [sha256(session)])).rows.length > 0
  }

  async function signIn(given: Map<string, string>) {
    const cookies = new Map(given)
    cookies.delete('session')
    if (role === 'anonymous') return cookies
    if (!(await isSignedIn())) {
      const user = await createUser(site, { staff: role === 'staff' })
      session = (await clientFor(site, user)).cookies.get('session') ?? ''
    }
    return cookies.set('session', session)
  }

  return { role, signIn }
}

export type Persona = ReturnType<typeof createPersona>
