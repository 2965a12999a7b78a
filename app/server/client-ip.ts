import type { RequestHandler } from 'express'
import ipaddr from 'ipaddr.js'
import { CLIENT_IP } from '~/platform/http/request-context.server'

/** One IPv6 customer holds a whole /64, so that is what counts as one IP. */
export function network(ip: string) {
  // Some proxies append the client's port.
  const bare = ip.replace(/^(?:\[(.+)\]|([\d.]+)):\d+$/, '$1$2')
  if (!ipaddr.isValid(bare)) return 'unknown'
  const parsed = ipaddr.process(bare)
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString()
}

/** Express counts TRUST_PROXY hops from the right of `X-Forwarded-For`. */
export const identifyClient: RequestHandler = (request, _response, next) => {
  request.headers[CLIENT_IP] = network(request.ip ?? '')
  next()
}
