import { SCAN_DAYS, type ScanFrequency } from '~/content/catalog'
import type { Connection } from '~/platform/db/generated/client'
import { DAY, fromNow, HOUR } from '~/platform/time'
import { OVERDUE_DAYS, SILENT_DAYS } from './care-periods'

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
