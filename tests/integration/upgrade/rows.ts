import { isDeepStrictEqual } from 'node:util'
import { databaseIn } from '../../../dev/harness/database'
import type { Site } from '../../../dev/harness/site'
import { scratchFolder } from '../../support/scratch'
import { copyData, type Release } from './releases'

/** Plain SQL against the database as the release left it. */
export async function openReleased(release: Pick<Release, 'read'>) {
  const folder = await scratchFolder()
  copyData(release, folder)
  return databaseIn(folder).sql
}

export const tablesIn = async (sql) =>
  (
    await sql(
      "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite_stat%'",
    )
  ).map(({ name }) => name)

/** A line for each released row that the site has lost, and each value that it has changed. */
export async function damagedRows(release: Release, site: Site) {
  const { movedTables = {}, changedColumns = {} } = release.changes
  const released = await openReleased(release)
  const damage: string[] = []

  for (const table of await tablesIn(released)) {
    const columns = await released(`SELECT name, pk FROM pragma_table_info('${table}')`)
    const keyOf = (row) => columns.flatMap(({ name, pk }) => (pk ? row[name] : [])).join(', ')
    const everyRow = `SELECT * FROM "${table}"`
    const rows = await site.sql(movedTables[table] ?? everyRow)
    const today = new Map(rows.map((row) => [keyOf(row), row]))

    for (const before of await released(everyRow)) {
      const after = today.get(keyOf(before))
      const label = `${table} (${keyOf(before)})`
      if (!after) {
        damage.push(`${label} is lost`)
        continue
      }
      for (const [column, value] of Object.entries(before)) {
        if (changedColumns[table]?.includes(column)) continue
        if (isDeepStrictEqual(after[column], value)) continue
        damage.push(`${label}: ${column} was ${value}, and is ${after[column]}`)
      }
    }
  }
  return damage
}
