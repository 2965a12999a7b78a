import { randomBytes } from 'node:crypto'
import { constants } from 'node:zlib'
import { createRequestHandler } from '@remix-run/express'
import type { ServerBuild } from '@remix-run/node'
import compression from 'compression'
import express, { type ErrorRequestHandler, type RequestHandler } from 'express'
import { currentResponse } from '~/platform/http/download.server'
import { REQUEST_ID } from '~/platform/http/request-context.server'
import { log } from '~/platform/logging/log.server'
import { settings } from '~/platform/settings/settings.server'
import { redirectToCanonicalPath } from './canonical-path'
import { identifyClient } from './client-ip'
import { finishEndedSession } from './ended-session'
import { allowMethods, checkOrigin, checkPath, limitBody } from './guards'
import { lingeringClose } from './lingering-close'
import { oneRequestPerTick } from './one-request-per-tick'
import { refuse } from './refuse'
import { withReplay } from './replay-actions'
import { securityHeaders } from './security-headers'

const setHeaders: RequestHandler = (request, response, next) => {
  const nonce = randomBytes(16).toString('base64')
  response.locals.nonce = nonce
  response.set({ ...securityHeaders(nonce), 'X-Request-Id': request.get(REQUEST_ID) })
  next()
}

const handleError: ErrorRequestHandler = (error: unknown, request, response, _next) => {
  if (error instanceof URIError) return refuse(response, 400, 'The address is not valid.')
  const requestId = request.get(REQUEST_ID)
  log().error({ requestId, error }, 'Request failed')
  if (response.headersSent) response.destroy()
  else refuse(response, 500, `Something went wrong on our side. Reference: ${requestId}.`)
}

type AppOptions = {
  /** In development a function, so that each request gets the source as it is now. */
  build: ServerBuild | (() => Promise<ServerBuild>)
  assets: RequestHandler
  mode: 'production' | 'development'
}

export function createApp({ build, assets, mode }: AppOptions) {
  return express()
    .disable('x-powered-by')
    .set('query parser', false)
    .set('trust proxy', settings().TRUST_PROXY)
    .use(
      assets,
      lingeringClose,
      setHeaders,
      checkPath,
      allowMethods,
      identifyClient,
      limitBody,
      checkOrigin,
      redirectToCanonicalPath,
      oneRequestPerTick,
      finishEndedSession,
      compression({ brotli: { params: { [constants.BROTLI_PARAM_QUALITY]: 4 } } }),
      (_request, response, next) => currentResponse.run(response, next),
      createRequestHandler({
        build: typeof build === 'function' ? () => build().then(withReplay) : withReplay(build),
        mode,
        getLoadContext: (_request, response) => ({ nonce: response.locals.nonce }),
      }),
    )
    .use(handleError)
}
