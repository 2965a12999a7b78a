import { SCAN_DAYS } from '~/content/catalog'
import { ScanError } from '~/features/audit/scan/scan-error'
import type { Transaction } from '~/platform/db/client.server'
import type { Connection, ScanRecord, Site } from '~/platform/db/generated/client'
import { requestId, requestLog } from '~/platform/http/request-context.server'
import { RateLimitError } from '~/platform/security/rate-limit.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { plural } from '~/platform/text'
import { SECOND } from '~/platform/time'
import { recordContact } from '../connection.server'
import { coverageOf, type CareSite, type Covered } from '../coverage'
import { sitePath } from '../paths'
import { issueReportPath } from '../reports/mail-report.server'
import { isSecret, type Credential } from './credential.server'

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

/** What wp-admin links to. After a scheduled scan, a team wants the site's page. */
function pathTo(tx: Transaction, credential: Credential, site: CareSite, record: ScanRecord) {
  const report = { id: record.reportId, site }
  if ('lead' in credential) return issueReportPath(tx, { leadId: credential.lead.id }, report)
  if (record.isScheduled && site.organizationId) return sitePath(site.id)
  const userId = 'userId' in credential ? credential.userId : undefined
  return issueReportPath(tx, { siteId: site.id, userId }, report)
}

/** A connected plugin is also told whether the scan changed anything, and when the next is due. */
export async function answerToScan(
  tx: Transaction,
  credential: Credential,
  site: CareSite,
  record: ScanRecord,
  { isNew }: { isNew: boolean },
) {
  const answer = { isNew, path: await pathTo(tx, credential, site, record), standing: {} }
  const coverage = coverageOf(site)
  if (!isSecret(credential) || !site.connection || !coverage.isCovered) return answer
  const connection = await recordContact(tx, site.connection, coverage, { hasScanned: isNew })
  const standing = standingOf(site, connection, coverage)
  return { ...answer, standing: { is_changed: record.reportId === record.id, ...standing } }
}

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
