// The path of a scan, from its request to its alert. Read `receiveScan`, then `fileScan`.
import type { Scan } from '~/features/audit/scan/payload'
import { MAX_SCAN_BYTES, readScan, tooLarge } from '~/features/audit/scan/read-scan.server'
import { ScanError } from '~/features/audit/scan/scan-error'
import { transact } from '~/platform/db/client.server'
import { readBody } from '~/platform/http/body.server'
import { clientIp } from '~/platform/http/request-context.server'
import { mailAllowance } from '~/platform/mail/budget.server'
import { createRateLimit } from '~/platform/security/rate-limit.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { HOUR } from '~/platform/time'
import type { CareSite } from '../coverage'
import { PLUGIN_PATH } from '../paths'
import { announceScan } from './announce-scan.server'
import { answerToScan, errorResponse, jsonResponse } from './answer.server'
import { authenticate, isSecret, type Credential } from './credential.server'
import { coveredSite, lookUpSite, pairSite } from './find-site.server'
import { judgeScan } from './judge-scan.server'
import { findStoredScan, storeScan, updateSite } from './store-scan.server'

export async function receiveScan(request: Request) {
  try {
    // Authenticate first, so that an unauthenticated body is never read.
    const credential = await authenticate(request)
    const { scan } = await readScan(await readScanBody(request), absoluteUrl(PLUGIN_PATH))
    const { isNew, path, standing } = await fileScan(credential, scan, clientIp(request))
    return jsonResponse(isNew ? 201 : 200, { report_url: absoluteUrl(path), ...standing })
  } catch (error) {
    return errorResponse(error, request, 'scan')
  }
}

/** An uploaded scan joins the path here. Sending a scan again, either way, makes no second one. */
export async function fileScan(credential: Credential, scan: Scan, ip: string) {
  const url = scan.site_url
  const lead = 'lead' in credential ? credential.lead : null

  const known = await lookUpSite(credential, url)
  scanRateLimit.take(lead?.email ?? rateLimitKey(known))
  const judged = await judgeScan(credential, known, scan)

  const allowance = mailAllowance({ ip, flagged: lead?.flagged ?? false })
  return transact(async (tx) => {
    // The site may have changed while the scan was being judged.
    const site = await (isSecret(credential)
      ? coveredSite(tx, credential, url)
      : pairSite(tx, credential, url))
    const earlier = await findStoredScan(tx, site, scan)
    if (earlier) return answerToScan(tx, credential, site, earlier, { isNew: false })

    const record = await storeScan(tx, site, lead, judged)
    const changes = await updateSite(tx, site, judged)
    await announceScan(tx, { site, lead, judged, record, changes }, allowance)
    return answerToScan(tx, credential, site, record, { isNew: true })
  }).catch(allowance.refund)
}

function readScanBody(request: Request) {
  return readBody(request, MAX_SCAN_BYTES).catch((error: unknown) => {
    if (!(error instanceof Response)) throw error
    if (error.status === 413) throw tooLarge()
    throw new ScanError('not_json', 'The scan ended before all of it arrived.')
  })
}

const scanRateLimit = createRateLimit({
  limit: 20,
  window: HOUR,
  reason: 'Too many scans were sent for this address.',
})

/** One email can be named in any number of trials, so their scans count against the email. */
function rateLimitKey(site: CareSite | null) {
  const trial = site?.careSince ? null : site?.lead
  return trial?.email ?? site?.id ?? ''
}
