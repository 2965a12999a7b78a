import { readBody } from '~/platform/http/body.server'
import { clientIp, requestId, requestLog } from '~/platform/http/request-context.server'
import { RateLimitError } from '~/platform/security/rate-limit.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { plural } from '~/platform/text'
import { MAX_SCAN_BYTES, readScan, tooLarge } from '../scan/read-scan'
import { ScanError } from '../scan/scan-error'
import { createReport } from './create-report.server'
import { leadOfPairingCode } from './pairing-code.server'

const JSON_HEADERS = {
  'Content-Type': 'application/json; charset=utf-8',
  'Cache-Control': 'no-store',
}

// Not `Response.json`, which is missing under `remix-serve`.
const jsonResponse = (status: number, body: object, headers?: Record<string, string>) =>
  new Response(JSON.stringify(body), { status, headers: { ...JSON_HEADERS, ...headers } })

export const methodNotAllowed = () =>
  jsonResponse(405, { error: 'wrong_method', message: 'Send a scan with POST.' }, { Allow: 'POST' })

/** The plugin's endpoint. Every error has a `message`, which the plugin shows verbatim. */
export async function receiveScan(request: Request) {
  try {
    const [, code = ''] = /^Bearer (.+)$/i.exec(request.headers.get('Authorization') ?? '') ?? []
    // Authenticate first, so that an unauthenticated body is never read.
    const lead = await leadOfPairingCode(code, clientIp(request))
    const { scan } = readScan(await readScanBody(request))
    const { isNew, path } = await createReport(lead, scan, clientIp(request))
    return jsonResponse(isNew ? 201 : 200, { report_url: absoluteUrl(path) })
  } catch (error) {
    return errorResponse(error, request)
  }
}

function readScanBody(request: Request) {
  return readBody(request, MAX_SCAN_BYTES).catch((error: unknown) => {
    if (!(error instanceof Response)) throw error
    if (error.status === 413) throw tooLarge()
    throw new ScanError('not_json', 'The scan ended before all of it arrived.')
  })
}

function errorResponse(error: unknown, request: Request) {
  if (error instanceof ScanError) {
    return jsonResponse(error.status, { error: error.code, message: error.message })
  }
  if (error instanceof RateLimitError) {
    const seconds = error.retryAfterSeconds
    const message = `${error.message} Try again in ${plural(Math.ceil(seconds / 60), 'minute')}.`
    return jsonResponse(429, { error: 'too_many', message }, { 'Retry-After': String(seconds) })
  }
  requestLog(request).error({ error }, 'A scan could not be filed')
  const message = `We could not store the scan. Please send it again in a moment. Reference: ${requestId(request)}.`
  return jsonResponse(503, { error: 'unavailable', message })
}
