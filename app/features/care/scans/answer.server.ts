import { SCAN_DAYS } from '~/content/catalog'
import { ScanError } from '~/features/audit/scan/scan-error'
import type { Connection, Site } from '~/platform/db/generated/client'
import { requestId, requestLog } from '~/platform/http/request-context.server'
import { RateLimitError } from '~/platform/security/rate-limit.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { plural } from '~/platform/text'
import { SECOND } from '~/platform/time'
import type { Covered } from '../coverage'
import { sitePath } from '../paths'

const JSON_HEADERS = {
  'Content-Type': 'application/json; charset=utf-8',
  'Cache-Control': 'no-store',
}

// Not `Response.json`, which is missing under `remix-serve`.
export const jsonResponse = (status: number, body: object, headers?: Record<string, string>) =>
  new Response(JSON.stringify(body), { status, headers: { ...JSON_HEADERS, ...headers } })

export const methodNotAllowed = () =>
  jsonResponse(405, { error: 'wrong_method', message: 'Send this with POST.' }, { Allow: 'POST' })

/** All that a connected plugin is ever sent. It counts in seconds, since its clock may be wrong. */
export const standingOf = (site: Site, { dueAt }: Connection, { scans, trialEndsAt }: Covered) => ({
  schedule: {
    every_days: SCAN_DAYS[scans],
    next_scan_in: Math.max(0, Math.ceil((dueAt.getTime() - Date.now()) / SECOND)),
    ends_at: trialEndsAt,
  },
  account_url: site.organizationId && absoluteUrl(sitePath(site.id)),
})

/** Every error has a `message`, which the plugin shows verbatim. */
export function errorResponse(error: unknown, request: Request, what: 'scan' | 'request') {
  if (error instanceof ScanError) {
    return jsonResponse(error.status, { error: error.code, message: error.message })
  }
  if (error instanceof RateLimitError) {
    const seconds = error.retryAfterSeconds
    const message = `${error.message} Try again in ${plural(Math.ceil(seconds / 60), 'minute')}.`
    return jsonResponse(429, { error: 'too_many', message }, { 'Retry-After': String(seconds) })
  }
  requestLog(request).error({ error }, `A ${what} could not be filed`)
  const message = `We could not store the ${what}. Please send it again in a moment. Reference: ${requestId(request)}.`
  return jsonResponse(503, { error: 'unavailable', message })
}
