import { randomUUID } from 'node:crypto'
import { createUser, openSession } from '../dev/harness/accounts'
import { databaseIn } from '../dev/harness/database'
import { listenOnLoopback } from '../dev/stand-ins/loopback'

const STAFF_EMAIL = 'staff@example.com'

/**
 * Serves a link that opens a local site's back office. It writes a staff session straight into the
 * database, so the site needs no demo mode. Browsers share cookies between the ports of a host.
 */
export async function startStaffLink(env: { DATA_DIR: string; APP_URL: string }) {
  const site = { ...databaseIn(env.DATA_DIR), env }
  const path = `/${randomUUID()}`

  async function staffMember() {
    const [known] = await site.sql('SELECT id FROM users WHERE email = ?', STAFF_EMAIL)
    return known
      ? String(known.id)
      : (await createUser(site, { email: STAFF_EMAIL, staff: true })).id
  }

  const server = await listenOnLoopback(async (request, response) => {
    if (request.url !== path) return response.writeHead(404).end('Use the link that was printed.')
    const { name, value } = await openSession(site, await staffMember(), true)
    const cookie = `${name}=${value}; Path=/; HttpOnly; SameSite=Lax`
    response.writeHead(303, { Location: `${env.APP_URL}/admin`, 'Set-Cookie': cookie }).end()
  })
  return server.url + path
}
