import { randomUUID } from 'node:crypto'
import { mkdir, open, readdir, rename, rm, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Client } from '@libsql/client'
import type { FeedSummary } from '~/features/audit/rules/advisory'
import { HOUR } from '~/platform/time'
import { checkLoss, createTally, FeedRefusal } from './check-loss.server'
import { feedPath, refusalPath, withDatabase } from './feed-file.server'
import { readRecords } from './read-records.server'
import { advisoriesOf } from './wordfence-record'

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

/** A process that is killed while loading leaves its temp file behind. */
async function removeStaleTempFiles(dataDir: string) {
  for (const name of await readdir(dataDir)) {
    if (!name.endsWith(TEMP_SUFFIX)) continue
    const { mtimeMs } = await stat(join(dataDir, name))
    if (Date.now() - mtimeMs > HOUR) await rm(join(dataDir, name), { force: true })
  }
}
