// What people upload in place of a scan. Each description follows "This is".
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'

const HEAD_BYTES = 512

const BY_MEDIA_TYPE: [RegExp, string][] = [
  [/officedocument|opendocument/, 'an office document'],
  [/zip|7z|rar/, 'a compressed archive, which we do not unpack'],
  [/pdf/, 'a PDF, such as a printed report'],
  [/^image\//, 'an image'],
  [/rtf/, 'rich text, which a word processor saved'],
]

const BY_TEXT: [RegExp, string][] = [
  [/^\s*<\?php/, 'a PHP file'],
  [/^\s*<(!doctype html|html|!--)/i, 'a saved web page'],
  [/^\s*</, 'an XML or HTML file'],
  [/^"?Finding"?[,;\t]"?Severity\b/, 'the CSV of a finished report'],
  [/^(?!\s*[[{])([^\n,;\t]{1,60}[,;\t]){2,}[^\n]*\n/, 'a table, such as a CSV file'],
]

const describe = (table: [RegExp, string][], text: string) =>
  table.find(([pattern]) => pattern.test(text))?.[1]

export async function otherFile(bytes: Uint8Array) {
  // Imported on use, since a good scan never needs it.
  const { fileTypeFromBuffer } = await import('file-type')
  const { mime = '' } = (await fileTypeFromBuffer(bytes)) ?? {}
  const text = legacyHookDecode(bytes.subarray(0, HEAD_BYTES))
  if (mime === 'application/zip' && text.includes('care-audit/')) {
    return 'the audit plugin itself, which is installed in WordPress'
  }
  return describe(BY_MEDIA_TYPE, mime) ?? describe(BY_TEXT, text)
}

const BY_KEYS: [string[], string][] = [
  [['siteUrl', 'findings'], 'a finished report, which is made from a scan'],
  [['exportedAt', 'requests'], 'a download of your personal data'],
]

export function otherDocument(document: unknown) {
  if (typeof document !== 'object' || document === null || 'signals' in document) return undefined
  return BY_KEYS.find(([keys]) => keys.every((key) => key in document))?.[1]
}
