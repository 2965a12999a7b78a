import { setImmediate } from 'node:timers/promises'
import { JSONParser } from '@streamparser/json'
import { OperatorError } from '~/platform/logging/operator-error'
import { FeedRefusal } from './check-loss.server'
import { wordfenceRecord } from './wordfence-record'

const SLICE_BYTES = 64 * 1024

/** Yields the feed's records one by one, and never blocks the event loop for more than a slice. */
export async function* readRecords(source: AsyncIterable<Uint8Array>) {
  const parsed: { key: unknown; value: unknown }[] = []
  const parser = new JSONParser({ paths: ['$.*'], keepStack: false, stringBufferSize: 64 * 1024 })
  parser.onValue = ({ key, value }) => parsed.push({ key, value })

  for await (const chunk of source) {
    for (let start = 0; start < chunk.length; start += SLICE_BYTES) {
      try {
        parser.write(chunk.subarray(start, start + SLICE_BYTES))
      } catch (cause) {
        throw new OperatorError(`The feed is not valid JSON: ${(cause as Error).message}`, {
          cause,
        })
      }
      for (const { key, value } of parsed.splice(0)) yield toRecord(key, value)
      await setImmediate()
    }
  }
  if (!parser.isEnded) throw new OperatorError('The feed ends before its JSON does.')
}

function toRecord(key: unknown, value: unknown) {
  const { data, error } = wordfenceRecord.safeParse(value)
  if (data) return data
  const [issue] = error.issues
  const field = issue?.path.length ? ` at ${issue.path.join('.')}` : ''
  throw new FeedRefusal(`Entry "${key}" is not a Wordfence v3 record${field}: ${issue?.message}`)
}
