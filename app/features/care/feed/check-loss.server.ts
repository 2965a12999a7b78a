// A flaw whose record leaves the feed closes on every site, so a feed that has lost many is refused.
import { existsSync } from 'node:fs'
import { setImmediate } from 'node:timers/promises'
import type { Client } from '@libsql/client'
import type { Advisory, FeedSummary } from '~/features/audit/rules/advisory'
import { isVersion } from '~/features/audit/rules/versions'
import { withDatabase } from '~/platform/db/open-database.server'
import { OperatorError } from '~/platform/logging/operator-error'
import { DAY } from '~/platform/time'
import { feedPath } from './feed-file.server'

/** Records are withdrawn now and then, so a tenth may go, and five of however few. */
const allowedLoss = (count: number) => Math.max(count / 10, 5)

/** Withdrawing the newest record sets a feed's date back a little. */
const ALLOWED_SETBACK = 7 * DAY

const ROWS_PER_SLICE = 500

/** By type of software, so that the few records about core cannot all go unnoticed. */
type Counts = Map<string, number>

/** The feed arrived whole, and is not fit to use. */
export class FeedRefusal extends OperatorError {}

const isBound = (bound: string) => bound === '*' || isVersion(bound)

/** The advisories that can show a site a flaw. */
export function createTally() {
  const keys = new Set<string>()
  const counts: Counts = new Map()
  const keyOf = ({ type, slug, id }: Omit<Advisory, 'notices'>) => `${type}/${slug} ${id}`
  return {
    counts,
    has: (advisory: Advisory) => keys.has(keyOf(advisory)),
    add(advisory: Omit<Advisory, 'notices'>) {
      const { type, informational, ranges } = advisory
      const canMatch = ranges.some(({ from, to }) => isBound(from) && isBound(to))
      if (informational || !canMatch || keys.has(keyOf(advisory))) return
      keys.add(keyOf(advisory))
      counts.set(type, (counts.get(type) ?? 0) + 1)
    },
  }
}

type Tally = ReturnType<typeof createTally>

const highestOf = (...all: Counts[]): Counts =>
  new Map(all.flatMap((counts) => [...counts]).sort(([, one], [, other]) => one - other))

async function compareWith(current: Client, next: Tally) {
  const [stored] = (await current.execute('SELECT * FROM summary')).rows
  const { dataDate }: FeedSummary = JSON.parse(String(stored?.json))
  const [held, kept] = [createTally(), createTally()]
  for (let after = 0, isDone = false; !isDone; after += ROWS_PER_SLICE) {
    const sql = 'SELECT json FROM advisories WHERE rowid > ? LIMIT ?'
    const { rows } = await current.execute(sql, [after, ROWS_PER_SLICE])
    for (const row of rows) {
      const advisory: Advisory = JSON.parse(String(row.json))
      held.add(advisory)
      if (next.has(advisory)) kept.add(advisory)
    }
    isDone = rows.length < ROWS_PER_SLICE
    await setImmediate()
  }
  // A file that an earlier release loaded has no peaks.
  const peaks = highestOf(new Map(JSON.parse(String(stored?.peaks ?? '[]'))), held.counts)
  return { dataDate, peaks, kept: kept.counts }
}

/**
 * Throws if the new feed has lost too much. It is held to the most that any feed before it had, so
 * that small losses add up. Returns those peaks, for the next feed.
 */
export async function checkLoss(dataDir: string, next: Tally, dataDate: string) {
  const file = feedPath(dataDir)
  // A damaged file protects nobody, and must not keep its replacement out.
  const current =
    existsSync(file) && (await withDatabase(file, (db) => compareWith(db, next)).catch(() => null))
  if (!current) return next.counts

  const refusal = (reason: string) =>
    new FeedRefusal(
      `The feed was refused, and the old one stays: ${reason}. ` +
        'If that is right, load it with: rampart feed [file] --force',
    )
  for (const [type, peak] of current.peaks) {
    const lost = peak - (current.kept.get(type) ?? 0)
    if (lost <= allowedLoss(peak)) continue
    const share = [lost, peak].map((count) => count.toLocaleString('en-US')).join(' of ')
    throw refusal(
      `${share} ${type} vulnerabilities are gone, or no longer name an affected version`,
    )
  }
  if (Date.parse(current.dataDate) - Date.parse(dataDate) > ALLOWED_SETBACK) {
    throw refusal(
      `its newest record is from ${dataDate}, and the old one's from ${current.dataDate}`,
    )
  }
  return highestOf(current.peaks, next.counts)
}
