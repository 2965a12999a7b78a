import { setImmediate } from 'node:timers/promises'
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js'
import { z } from 'zod'
import { isOlder } from '../rules/versions'
import { checkComplexity } from './complexity'
import { otherDocument, otherFile } from './other-files.server'
import { PAYLOAD_FORMAT, scanSchema } from './payload'
import { ScanError } from './scan-error'
import { text } from './value-schemas'

export const MAX_SCAN_BYTES = 5 * 1024 * 1024

const OLDEST_PLUGIN = '1.2'

const USE_THE_SCAN =
  'Upload audit-scan.json instead: run a scan in the audit plugin, and select “Save as a file”.'

export const tooLarge = () =>
  new ScanError('too_large', 'The scan is larger than 5 MB, which is the most we accept.')

/** Enough to know that it is meant as a scan. The schema names whatever else is wrong. */
const envelope = z
  .object({
    format: z.int().optional().catch(undefined),
    plugin_version: text.catch(''),
    signals: z.unknown().optional(),
    pairing_code: text.optional().catch(undefined),
  })
  .refine(({ format, signals }) => format !== undefined || signals !== undefined)

// Only one issue is shown, and listing thousands would stall other requests. Zod does not
// document `abortEarly`: without it the answer is the same, only slower.
const FIRST_ISSUE = { reportInput: true, abortEarly: true }

/** Parses a posted or saved scan, or throws a ScanError. Other requests go between its steps. */
export async function readScan(bytes: Uint8Array, pluginUrl: string) {
  if (bytes.length > MAX_SCAN_BYTES) throw tooLarge()
  const document = await readJson(bytes).catch(async (error: unknown) => {
    refuseAs(await otherFile(bytes))
    throw error
  })
  await setImmediate()
  return checkScan(document, pluginUrl)
}

async function readJson(bytes: Uint8Array) {
  await setImmediate()
  const json = decode(bytes)
  checkComplexity(json)
  await setImmediate()
  return parseJson(json)
}

/** A saved scan holds its pairing code. A refusal may name `pluginUrl`, the current plugin's. */
export function checkScan(document: unknown, pluginUrl: string) {
  refuseAs(otherDocument(document))

  const { data: head } = envelope.safeParse(document)
  if (!head) throw new ScanError('not_a_scan', `This is JSON, but not a scan. ${USE_THE_SCAN}`)
  if (head.format && head.format > PAYLOAD_FORMAT) {
    throw new ScanError(
      'newer_format',
      `The scan is in format ${head.format}, and we read format ${PAYLOAD_FORMAT}. Download the plugin from us again and repeat the scan.`,
    )
  }
  if (isOlder(head.plugin_version, OLDEST_PLUGIN)) {
    throw new ScanError(
      'old_plugin',
      `This scan was made by an old audit plugin, and we need version ${OLDEST_PLUGIN} or later. Upload the current plugin to WordPress in its place, and scan again. Your pairing code still works. Get the plugin from the link in our email, which includes a code, or from ${pluginUrl}`,
    )
  }

  const { data: scan, error } = scanSchema.safeParse(document, FIRST_ISSUE)
  if (!scan) {
    const [issue] = error.issues
    const fault = issue?.input === undefined ? 'is missing' : 'is not as the plugin writes it'
    throw new ScanError(
      'invalid',
      `The scan cannot be used, because its field ${issue?.path.join('.')} ${fault}. Repeat the scan, and send it unedited.`,
    )
  }
  return { scan, pairingCode: head.pairing_code }
}

function refuseAs(description: string | undefined) {
  if (description) throw new ScanError('not_a_scan', `This is ${description}. ${USE_THE_SCAN}`)
}

function decode(bytes: Uint8Array) {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? 'utf-8', { fatal: true }).decode(bytes).trim()
  } catch {
    throw new ScanError(
      'not_json',
      'The scan is not UTF-8 text. Save it from the audit plugin again, and send it unedited.',
    )
  }
}

function parseJson(json: string): unknown {
  if (json === '') throw new ScanError('empty', 'The scan is empty.')
  try {
    return JSON.parse(json)
  } catch {
    throw new ScanError(
      'not_json',
      'The scan is not valid JSON: it may have been cut short or edited. Send or save it from the audit plugin again.',
    )
  }
}
