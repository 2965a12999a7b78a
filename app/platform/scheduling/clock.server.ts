import { log } from '../logging/log.server'
import { dataPath, readDataFile, writeDataFile } from '../storage/data-dir.server'
import { DAY, formatDate, HOUR } from '../time'

const FILE = 'last-run'
const LONGEST_GAP = 180 * DAY

const startedAt = Date.now() - performance.now()

/** The time of the start plus the time since, whatever has been done to the clock meanwhile. */
export const steadyNow = () => startedAt + performance.now()

const lastRun = () => Date.parse(readDataFile(FILE) ?? '') || null

/**
 * Why the date cannot be trusted, or null. The wrong year makes everything look expired. That cannot
 * be told from a site that was off for as long, so the operator decides.
 */
export function clockProblem() {
  const last = lastRun()
  if (last === null || Date.now() - last < LONGEST_GAP) return null
  return (
    `The clock says ${formatDate(new Date())}, but the site last ran on ${formatDate(new Date(last))}. ` +
    `Purges, summaries and connection checks wait. Correct the clock or, if it is right, delete ${dataPath(FILE)}`
  )
}

/** Never moves the record back, or correcting a slow clock would look like a jump. */
export function recordRun(at = new Date()) {
  if (at.getTime() - (lastRun() ?? 0) < HOUR) return
  try {
    writeDataFile(FILE, at.toISOString())
  } catch (error) {
    // A full disk must not stop the jobs that free space.
    log().warn({ error }, 'The time of this run could not be recorded')
  }
}
