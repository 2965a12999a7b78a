import { ScanError } from './scan-error'

/** A scan has fewer than 10 levels, and the largest that its schema allows half as many values. */
export const MAX_DEPTH = 32
export const MAX_VALUES = 150_000
/** A scan has fewer than 200 different field names, and each new one slows the parser. */
export const MAX_NAMES = 2000

const refuse = (fault: string) =>
  new ScanError(
    'too_complex',
    `This is not a scan that the audit plugin made: ${fault}. Repeat the scan, and send it unedited.`,
  )

const QUOTE = '"'.charCodeAt(0)
const BACKSLASH = '\\'.charCodeAt(0)

/** The index of the quote that closes a string, or past the text if none does. */
function endOfString(json: string, start: number) {
  let index = start + 1
  while (index < json.length) {
    const unit = json.charCodeAt(index)
    if (unit === QUOTE) break
    index += unit === BACKSLASH ? 2 : 1
  }
  return index
}

/** One pass over JSON text, since parsing 5 MB of brackets would stall every other request. */
export function checkComplexity(json: string) {
  let depth = 0
  let values = 0
  let fields = 0
  let stringStart = 0
  const names = new Set<string>()
  for (let index = 0; index < json.length; index++) {
    const character = json[index]
    if (character === '"') {
      stringStart = index
      index = endOfString(json, index)
    } else if (character === ':') {
      fields++
      names.add(json.slice(stringStart, index))
      stringStart = index
      if (names.size > MAX_NAMES) throw refuse('it holds far more kinds of field than a scan does')
    } else if (character === ']' || character === '}') depth--
    else if (character === ',') values++
    else if (character === '[' || character === '{') {
      values++
      if (++depth > MAX_DEPTH) throw refuse(`it is nested more than ${MAX_DEPTH} levels deep`)
    }
    if (Math.max(values, fields) > MAX_VALUES)
      throw refuse('it holds far more values than a scan does')
  }
}
