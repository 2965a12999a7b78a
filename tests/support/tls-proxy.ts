import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { request } from 'node:http'
import { createServer } from 'node:https'
import type { AddressInfo } from 'node:net'
import { afterAll } from 'vitest'
import { httpsSettings } from '../../dev/harness/https-settings'
import { useSite } from './use-site'

const SELF_SIGNED = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout - -out -'

/** One site for the tests of a file, behind a proxy that serves it over HTTPS at `url`. */
export async function useSiteBehindTls() {
  const pem = execFileSync('openssl', SELF_SIGNED.split(' '), { stdio: 'pipe' })

  // It rewrites Host and sends no X-Forwarded-Host, as nginx does by default.
  const proxy = createServer({ key: pem, cert: pem }, (incoming, outgoing) => {
    const headers = { ...incoming.headers, host: 'app:3000', 'x-forwarded-for': '192.0.2.7' }
    const upstream = request(
      site.url + incoming.url,
      { method: incoming.method, headers },
      (answer) => answer.pipe(outgoing.writeHead(answer.statusCode ?? 502, answer.headers)),
    )
    incoming.pipe(upstream.on('error', () => outgoing.destroy()))
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  afterAll(() => void proxy.close())

  const url = `https://127.0.0.1:${(proxy.address() as AddressInfo).port}`
  const site = useSite(httpsSettings(url))
  return { site, url }
}
