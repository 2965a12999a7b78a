import { appendFileSync } from 'node:fs'
import { feedRecord } from '../../../dev/harness/wordfence-feed'

const FEED_BYTES = 155_000_000

export const FEED_RECORDS = 39_000
export const FEED_PLUGINS = 15_000

/** A feed of the real one's size. `slugOf` names the plugin that each record is about. */
export function writeFeed(
  file: string,
  slugOf = (n: number) => `plugin-${(n * 7919) % FEED_PLUGINS}`,
) {
  for (let n = 0; n < FEED_RECORDS; n++) {
    const record = feedRecord(crypto.randomUUID(), { slug: slugOf(n) })
    const spare = Math.ceil(FEED_BYTES / FEED_RECORDS) - JSON.stringify(record).length - 40
    record.description += 'x'.repeat(spare)
    appendFileSync(file, `${n === 0 ? '{' : ','}"${record.id}":${JSON.stringify(record)}`)
  }
  appendFileSync(file, '}')
}
