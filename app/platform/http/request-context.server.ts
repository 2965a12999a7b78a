import { log } from '../logging/log.server'

// Our server overwrites both on every request, so a client cannot spoof them.
export const REQUEST_ID = 'x-request-id'
export const CLIENT_IP = 'x-client-ip'

export const requestId = (request: Request) => request.headers.get(REQUEST_ID) ?? 'unknown'

export const clientIp = (request: Request) => request.headers.get(CLIENT_IP) ?? 'unknown'

export const requestLog = (request: Request) => log().child({ requestId: requestId(request) })

export const searchParam = (request: Request, name: string) =>
  new URL(request.url).searchParams.get(name)
