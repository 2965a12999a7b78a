import { existsSync, readFileSync } from 'node:fs'
import { ContentError } from './content-error'

export const lineAt = (text: string, offset: number) => text.slice(0, offset).split('\n').length

/** Notepad's "Unicode" is UTF-16, which its byte order mark gives away. */
function encodingOf(bytes: Buffer) {
  const mark = bytes.subarray(0, 2).toString('hex')
  return mark === 'fffe' ? 'utf-16le' : mark === 'feff' ? 'utf-16be' : 'utf-8'
}

/** A text file as any editor saves it, without its byte order mark and with plain line feeds. */
export function readText(file: string) {
  if (!existsSync(file)) throw new ContentError(file, null, 'this file is missing')
  const bytes = readFileSync(file)
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes).replace(/\r\n?/g, '\n')
  const garbled = text.indexOf('\uFFFD')
  if (garbled >= 0) {
    const reason = 'a character here cannot be read. Save the file as UTF-8'
    throw new ContentError(file, lineAt(text, garbled), reason)
  }
  return text
}
