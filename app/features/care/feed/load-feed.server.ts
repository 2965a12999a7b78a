import { randomUUID } from 'node:crypto'
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Client } from '@libsql/client'
import { JSONParser } from '@streamparser/json'
import type { FeedSummary } from '~/features/audit/rules/advisory'
import { withDatabase } from '~/platform/db/open-database.server'
import { OperatorError } from '~/platform/logging/operator-error'
import { HOUR } from '~/platform/time'
import { checkLoss, createTally, FeedRefusal } from './check-loss.server'
import { feedPath, refusalPath } from './feed-file.server'
import { advisoriesOf, wordfenceRecord } from './wordfence-record'

const BATCH_ROWS = 250
const TEMP_SUFFIX = '.feed-draft'

// The temp file is deleted on failure, so it needs no journal. One fsync runs, off the event loop.
const SCHEMA = `
  PRAGMA journal_mode = OFF;
  PRAGMA synchronous = OFF;
  CREATE TABLE summary (json TEXT NOT NULL, peaks TEXT NOT NULL);
  CREATE TABLE notices (id INTEGER PRIMARY KEY, json TEXT NOT NULL);
  CREATE TABLE advisories (software TEXT NOT NULL, notices INTEGER NOT NULL, json TEXT NOT NULL);
  CREATE INDEX advisories_by_software ON advisories (software);`

/**
 * Builds the feed's database in a temp file, and renames it over the live one once complete.
 * With `force`, it does so whatever the feed has lost.
 */
export async function loadFeed(
  dataDir: string,
  source: AsyncIterable<Uint8Array>,
  { force = false } = {},
) {
  await mkdir(dataDir, { recursive: true })
  await removeStaleTempFiles(dataDir)
  const tempFile = join(dataDir, randomUUID() + TEMP_SUFFIX)
  try {
    const summary = await withDatabase(tempFile, async (db) => {
      const { summary, tally } = await fill(db, source)
      const peaks = force ? tally.counts : await checkLoss(dataDir, tally, summary.dataDate)
      await db.execute('INSERT INTO summary VALUES (?, ?)', [
        JSON.stringify(summary),
        JSON.stringify([...peaks]),
      ])
      return summary
    })
    const file = await open(tempFile, 'r+')
    await file.sync().finally(() => file.close())
    await rename(tempFile, feedPath(dataDir))
    await rm(refusalPath(dataDir), { force: true })
    return summary
  } finally {
    await rm(tempFile, { force: true })
  }
}

async function fill(db: Client, source: AsyncIterable<Uint8Array>) {
  await db.executeMultiple(SCHEMA)
  const insert = (table: string, columns: string, rows: unknown[][]) =>
    db.execute({
      sql: `INSERT INTO ${table} SELECT ${columns} FROM json_each(?)`,
      args: [JSON.stringify(rows)],
    })
  const rows: unknown[][] = []
  const flush = () => insert('advisories', 'value->>0, value->>1, value->2', rows.splice(0))

  // Nearly every record repeats the same license texts, which would be most of the file.
  const noticeIds = new Map<string, number>()
  const tally = createTally()
  let records = 0
  let dataDate = ''
  for await (const record of readRecords(source)) {
    records++
    for (const day of [record.published, record.updated]) if (day > dataDate) dataDate = day
    for (const { notices, ...advisory } of advisoriesOf(record)) {
      tally.add(advisory)
      const text = JSON.stringify(notices)
      if (!noticeIds.has(text)) noticeIds.set(text, noticeIds.size)
      rows.push([`${advisory.type}/${advisory.slug}`, noticeIds.get(text), advisory])
    }
    if (rows.length >= BATCH_ROWS) await flush()
  }
  if (dataDate === '') throw new FeedRefusal('The feed holds no dated record.')

  const loadedAt = new Date().toISOString()
  const summary: FeedSummary = { source: 'Wordfence Intelligence', records, dataDate, loadedAt }
  await flush()
  await insert('notices', 'value->>1, value->>0', [...noticeIds])
  return { summary, tally }
}

const SLICE_BYTES = 64 * 1024

/** Yields the feed's records one by one, and never blocks the event loop for more than a slice. */
async function* readRecords(source: AsyncIterable<Uint8Array>) {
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

/** A process that is killed while loading leaves its temp file behind. */
async function removeStaleTempFiles(dataDir: string) {
  for (const name of await readdir(dataDir)) {
    if (!name.endsWith(TEMP_SUFFIX)) continue
    const { mtimeMs } = await stat(join(dataDir, name))
    if (Date.now() - mtimeMs > HOUR) await rm(join(dataDir, name), { force: true })
  }
}
