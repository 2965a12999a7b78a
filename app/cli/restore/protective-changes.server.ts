// Which protective changes the replaced data has and the backup lacks. Only a record counts, never
// a missing row, so data that is older than the backup undoes nothing in it.
import { db, transact, type Transaction } from '~/platform/db/client.server'
import type { ChangeKind, ProtectiveChange } from '~/platform/db/generated/client'
import type { ReplacedData } from './replaced-data.server'

export type Change = Omit<ProtectiveChange, 'changedAt'>

const keyOf = ({ subjectId, kind, detail }: Change) => `${subjectId} ${kind} ${detail}`

export async function changesSinceBackup(replaced: ReplacedData) {
  const own = await db().protectiveChange.findMany()
  const known = new Map(own.map((change) => [keyOf(change), change.changedAt]))
  const theirs = await replaced.read((data) => data.protectiveChange.findMany())
  return theirs.filter((change) => change.changedAt > (known.get(keyOf(change)) ?? -1))
}

/** Whether something of a kind has changed for a subject. */
export type HasChanged = (kind: ChangeKind, subjectId: string, detail?: string) => boolean

export function lookUpIn(changes: Change[]): HasChanged {
  const keys = new Set(changes.map(keyOf))
  return (kind, subjectId, detail = '') => keys.has(keyOf({ subjectId, kind, detail }))
}

export const recordChange = (tx: Transaction, change: Change, changedAt = BigInt(Date.now())) =>
  tx.$executeRaw`
    REPLACE INTO protective_changes (subject_id, kind, detail, changed_at)
    VALUES (${change.subjectId}, ${change.kind}, ${change.detail}, ${changedAt})`

/** One write for each row, since a transaction has a time limit. Returns how many said true. */
export async function writeEach<Row>(
  rows: Row[],
  write: (tx: Transaction, row: Row) => Promise<unknown>,
) {
  const results = await Promise.all(rows.map((row) => transact((tx) => write(tx, row))))
  return results.filter(Boolean).length
}
