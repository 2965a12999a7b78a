import { SCAN_DAYS, type ScanFrequency } from '~/content/catalog'
import type { Connection } from '~/platform/db/generated/client'
import { DAY, fromNow, HOUR } from '~/platform/time'

/** The plugin checks in daily, so this many days without a word is more than a quiet weekend. */
export const SILENT_DAYS = 3
/** How late a scan may be, on a site that still checks in. */
export const OVERDUE_DAYS = 2
/** How long a connection outlives its plan, so that a renewal needs no visit to wp-admin. */
export const SUSPENSION_DAYS = 30

/** A scan that came just before its turn stands for that turn. */
const SHORTEST_GAP = HOUR

type Times = Pick<Connection, 'createdAt' | 'lastScanAt' | 'dueAt'>

/** When the next scan is due. One that a new plan makes overdue is due from now, not from then. */
export function nextScanAt({ createdAt, lastScanAt, dueAt }: Times, scans: ScanFrequency) {
  const now = Date.now()
  const [start, interval] = [createdAt.getTime(), SCAN_DAYS[scans] * DAY]
  const turns = lastScanAt && Math.ceil((lastScanAt.getTime() + SHORTEST_GAP - start) / interval)
  const turn = start + (turns ?? 0) * interval
  return new Date(turn > now ? turn : Math.min(dueAt.getTime(), now))
}

export const isSilent = ({ lastSeenAt, dueAt }: Pick<Connection, 'lastSeenAt' | 'dueAt'>) =>
  lastSeenAt < fromNow(-SILENT_DAYS * DAY) || dueAt < fromNow(-OVERDUE_DAYS * DAY)
