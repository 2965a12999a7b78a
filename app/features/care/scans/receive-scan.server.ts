import { MAX_SCAN_BYTES, readScan, tooLarge } from '~/features/audit/scan/read-scan.server'
import { ScanError } from '~/features/audit/scan/scan-error'
import { readBody } from '~/platform/http/body.server'
import { clientIp } from '~/platform/http/request-context.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { errorResponse, jsonResponse } from './answer.server'
import { authenticate } from './credential.server'
import { fileScan } from './file-scan.server'

export async function receiveScan(request: Request) {
  try {
    // Authenticate first, so that an unauthenticated body is never read.
    const credential = await authenticate(request)
    const { scan } = await readScan(await readScanBody(request))
    const { isNew, path, standing } = await fileScan(credential, scan, clientIp(request))
    return jsonResponse(isNew ? 201 : 200, { report_url: absoluteUrl(path), ...standing })
  } catch (error) {
    return errorResponse(error, request, 'scan')
  }
}

function readScanBody(request: Request) {
  return readBody(request, MAX_SCAN_BYTES).catch((error: unknown) => {
    if (!(error instanceof Response)) throw error
    if (error.status === 413) throw tooLarge()
    throw new ScanError('not_json', 'The scan ended before all of it arrived.')
  })
}
