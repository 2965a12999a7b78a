import { once } from 'node:events'
import { createServer, type RequestListener, type Server } from 'node:http'
import { setTimeout as sleep } from 'node:timers/promises'
import { db } from '~/platform/db/client.server'
import { errorMessage, log } from '~/platform/logging/log.server'
import { OperatorError } from '~/platform/logging/operator-error'
import { startJobs } from '~/platform/scheduling/scheduler.server'
import { settings } from '~/platform/settings/settings.server'
import { SECOND } from '~/platform/time'
import { boot } from './boot'
import { jobs } from './jobs'
import { ADDRESS_TOO_LONG, MAX_PATH_LENGTH, refuseUnreadable, refuseWithPage } from './refuse'
import { logRequest } from './request-log'

// Under Docker's ten seconds, after which it kills the process.
const SHUTDOWN_TIMEOUT_MS = 9 * SECOND

const timeouts = {
  headersTimeout: 10 * SECOND,
  requestTimeout: 30 * SECOND,
  connectionsCheckingInterval: SECOND,
}

const withPathLimit =
  (app: RequestListener): RequestListener =>
  (request, response) => {
    const [path = ''] = (request.url ?? '').split('?', 1)
    if (path.length > MAX_PATH_LENGTH) refuseWithPage(response, ADDRESS_TOO_LONG)
    else app(request, response)
  }

async function listen(server: Server) {
  const { HOST, PORT, APP_URL } = settings()
  try {
    await once(server.listen(PORT, HOST), 'listening')
  } catch (error) {
    throw new OperatorError(`Bad setting: cannot listen on HOST and PORT (${errorMessage(error)}).`)
  }
  log().info({ host: HOST, port: PORT, url: APP_URL }, 'Listening')
}

async function finishRequests(server: Server) {
  const closed = once(server.close(), 'close')
  // A kept-alive connection would otherwise stay open after its last answer.
  const sweep = setInterval(() => server.closeIdleConnections(), 50)
  await closed
  clearInterval(sweep)
}

/** Serves until SIGTERM or SIGINT, then lets running requests and mail finish. */
export async function serve(app: RequestListener, server = createServer(timeouts)) {
  await boot({ asServer: true })
  server.on('request', logRequest).on('request', withPathLimit(app))
  server.on('clientError', refuseUnreadable)
  // Longer than a proxy's usual minute, so that the proxy is the one to close.
  server.keepAliveTimeout = 65 * SECOND

  const signal = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve))
  await listen(server)
  const stopJobs = startJobs(jobs)

  log().info({ signal: await signal }, 'Stopping')
  const finished = Promise.all([finishRequests(server), stopJobs()]).then(() => db().$disconnect())
  await Promise.race([finished, sleep(SHUTDOWN_TIMEOUT_MS)])
}
