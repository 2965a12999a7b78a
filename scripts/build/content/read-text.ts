import { existsSync, readFileSync } from 'node:fs'
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js'
import { ContentError } from './content-error'

export const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length

/** A text file as any editor saves it, without its byte order mark and with plain line feeds. */
export function readText(file: string) {
  if (!existsSync(file)) throw new ContentError(file, null, 'this file is missing')
  const text = legacyHookDecode(readFileSync(file)).replace(/\r\n?/g, '\n')
  const garbled = text.indexOf('\uFFFD')
  if (garbled >= 0) {
    const reason = 'a character here cannot be read. Save the file as UTF-8'
    throw new ContentError(file, lineAt(text, garbled), reason)
  }
  return text
}
