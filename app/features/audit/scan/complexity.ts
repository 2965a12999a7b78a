import { ScanError } from './scan-error'

/** A scan has fewer than 10 levels, and the largest that its schema allows half as many values. */
export const MAX_DEPTH = 32
export const MAX_VALUES = 150_000

const refuse = (fault: string) =>
  new ScanError(
    'too_complex',
    `This is not a scan that the audit plugin made: ${fault}. Repeat the scan, and send it unedited.`,
  )

/** One pass over JSON text, since parsing 5 MB of brackets would stall every other request. */
export function checkComplexity(text: string) {
  let depth = 0
  let values = 0
  let inString = false
  for (let index = 0; index < text.length; index++) {
    const character = text[index]
    if (inString) {
      if (character === '\\') index++
      else if (character === '"') inString = false
    } else if (character === '"') inString = true
    else if (character === ']' || character === '}') depth--
    else if (character === ',') values++
    else if (character === '[' || character === '{') {
      values++
      if (++depth > MAX_DEPTH) throw refuse(`it is nested more than ${MAX_DEPTH} levels deep`)
    }
    if (values > MAX_VALUES) throw refuse('it holds far more values than a scan does')
  }
}
