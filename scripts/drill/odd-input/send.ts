import { createClient } from '../../../dev/harness/client'
import type { Site } from '../../../dev/harness/site'
import { pathOf } from '../page-forms'
import { urlEncoded, type OddRequest } from './arbitraries'
import type { Target } from './explore'

/** Sends the request and follows its redirect, where an odd value may be shown. */
export async function sendOddRequest(site: Site, target: Target, routeId: string, odd: OddRequest) {
  const client = createClient(site)
  const broken = odd.brokenCookie ? [odd.brokenCookie] : []
  for (const [name, value] of [...target.cookies, ...broken]) client.cookies.set(name, value)

  const { method, action } = target
  const [type, body] = odd.encode(odd.pairs, odd.badBytes)
  const [page, ownQuery] = action.split('?')
  const query = [
    odd.query,
    // A longer URL is rejected before it reaches the site.
    method === 'GET' ? urlEncoded(odd.pairs).slice(0, 6000) : ownQuery,
    odd.byScript && urlEncoded([['_data', routeId]]),
  ]
  const path = `${page}?${query.filter(Boolean).join('&')}`
  const sent = `${method} ${path.slice(0, 200)} [${type}] ${body.slice(0, 400)} ${broken.join().slice(0, 40)}`

  const init = method === 'POST' ? { method, body, headers: { 'content-type': type } } : {}
  try {
    const { status, location } = await client.send(path, init)
    const next = location && pathOf(location, path)
    const nextStatus = next ? (await client.get(next)).status : status
    return {
      sent,
      status,
      failure: Math.max(status, nextStatus) >= 500 && `${status}, ${nextStatus}`,
    }
  } catch (error) {
    return { sent, status: 0, failure: `no answer (${String((error as Error).cause ?? error)})` }
  }
}
