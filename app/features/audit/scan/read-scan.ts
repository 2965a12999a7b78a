import { z } from 'zod'
import { PAYLOAD_FORMAT, scanSchema, type Scan } from './payload'
import { ScanError } from './scan-error'

export const MAX_SCAN_BYTES = 5 * 1024 * 1024

export const tooLarge = () =>
  new ScanError('too_large', 'The scan is larger than 5 MB, which is the most we accept.')

const envelope = z.object({
  format: z.int(),
  pairing_code: z.string().optional().catch(undefined),
})

/** Parses a posted or saved scan, or throws a ScanError. A saved one holds its pairing code. */
export function readScan(bytes: Uint8Array): { scan: Scan; pairingCode?: string } {
  if (bytes.length > MAX_SCAN_BYTES) throw tooLarge()
  const document = parseJson(decode(bytes))

  const { data: head } = envelope.safeParse(document)
  if (!head) {
    throw new ScanError(
      'not_a_scan',
      'This is JSON, but not a scan: it has no format number. Use the file that the audit plugin saved.',
    )
  }
  if (head.format > PAYLOAD_FORMAT) {
    throw new ScanError(
      'newer_format',
      `The scan is in format ${head.format}, and we read format ${PAYLOAD_FORMAT}. Download the plugin from us again and repeat the scan.`,
    )
  }

  const { data: scan, error } = scanSchema.safeParse(document)
  if (!scan) {
    const [issue] = error.issues
    throw new ScanError(
      'invalid',
      `The scan cannot be used, because of its field ${issue?.path.join('.')} (${issue?.message}). Repeat the scan, and send it unedited.`,
    )
  }
  return { scan, pairingCode: head.pairing_code }
}

/** Windows editors and shells save with a byte order mark, some of them as UTF-16. */
function decode(bytes: Uint8Array) {
  const [first, second] = bytes
  let encoding = 'utf-8'
  if (first === 0xff && second === 0xfe) encoding = 'utf-16le'
  if (first === 0xfe && second === 0xff) encoding = 'utf-16be'
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes).trim()
  } catch {
    throw new ScanError(
      'not_json',
      'The scan is not UTF-8 text. Save it from the audit plugin again, and send it unedited.',
    )
  }
}

function parseJson(text: string): unknown {
  if (text === '') throw new ScanError('empty', 'The scan is empty.')
  try {
    return JSON.parse(text)
  } catch {
    throw new ScanError(
      'not_json',
      'The scan is not valid JSON: it may have been cut short or edited. Send or save it from the audit plugin again.',
    )
  }
}
