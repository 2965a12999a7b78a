import type { Connection } from '~/platform/db/generated/client'
import { coverageOf, type CareSite, type CoverageFacts, type Gap } from './coverage'
import { isSilent } from './scan-schedule'

/** A `waiting` site's plugin has never connected. A `moving` one's has called from a new URL. */
export type CareState = 'connected' | 'moving' | 'silent' | 'waiting' | 'disconnected' | Gap

export const liveConnection = ({ connection }: Pick<CareSite, 'connection'>) =>
  connection && !connection.endedAt ? connection : null

type CareFacts = CoverageFacts & {
  movingTo: string | null
  connection: Pick<Connection, 'endedAt' | 'suspendedAt' | 'lastSeenAt' | 'dueAt'> | null
}

/** Every page that says how a site's care stands reads this. */
export function careStateOf(site: CareFacts): CareState {
  const coverage = coverageOf(site)
  if (!coverage.isCovered) return coverage.gap
  if (!site.connection) return 'waiting'
  const { endedAt, suspendedAt } = site.connection
  if (endedAt) return 'disconnected'
  // No scan was asked of it while it was suspended.
  if (!suspendedAt && isSilent(site.connection)) return 'silent'
  return site.movingTo ? 'moving' : 'connected'
}
