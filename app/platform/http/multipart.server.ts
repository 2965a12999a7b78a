import { MIMEType } from 'node:util'

const MAX_PARTS = 50
const MAX_HEAD_BYTES = 4096

/** Whether a body has few parts, each with a short head. 5 MB of either would stall the parser. */
export function hasFewParts(body: Buffer, contentType: string) {
  const delimiter = `--${new MIMEType(contentType).params.get('boundary') ?? ''}`
  let start = body.indexOf(delimiter)
  for (let parts = 0; parts <= MAX_PARTS; parts++) {
    const next = start < 0 ? -1 : body.indexOf(delimiter, start + delimiter.length)
    const part = body.subarray(start < 0 ? body.length : start, next < 0 ? body.length : next)
    const isHeadShort =
      part.length <= MAX_HEAD_BYTES || part.subarray(0, MAX_HEAD_BYTES).includes('\r\n\r\n')
    if (!isHeadShort || next < 0) return isHeadShort
    start = next
  }
  return false
}
