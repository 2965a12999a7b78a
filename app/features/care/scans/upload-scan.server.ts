import { readScan } from '~/features/audit/scan/read-scan.server'
import { ScanError } from '~/features/audit/scan/scan-error'
import { FormError } from '~/platform/forms/form-error'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { PLUGIN_PATH } from '../paths'
import { readPairingCode } from './pairing-code.server'
import { fileScan } from './receive-scan.server'

/** Creates an uploaded scan's report and returns its path. A typed code overrides the file's. */
export async function uploadScan(
  file: FormDataEntryValue | null,
  typedCode: string | null,
  ip: string,
) {
  if (!file || typeof file === 'string' || (!file.name && file.size === 0)) {
    throw new FormError({ fields: { scan: 'Choose the file that the audit plugin saved' } })
  }
  try {
    const bytes = new Uint8Array(await file.arrayBuffer())
    const { scan, pairingCode } = await readScan(bytes, absoluteUrl(PLUGIN_PATH))
    const code = typedCode ?? pairingCode
    if (!code) throw new ScanError('unknown_token', 'This file holds no pairing code. Enter yours.')
    return (await fileScan(await readPairingCode(code, ip), scan, ip)).path
  } catch (error) {
    if (!(error instanceof ScanError)) throw error
    const isAboutCode = error.code === 'unknown_token' || error.code === 'other_site'
    throw new FormError({
      status: isAboutCode ? 400 : error.status,
      fields: isAboutCode
        ? { code: error.message, scan: 'Choose the file again: browsers do not keep it' }
        : { scan: error.message },
    })
  }
}
