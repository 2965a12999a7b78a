import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { createClient, type InValue } from '@libsql/client'

/** The database in a site's data folder. */
export function databaseIn(dataDir: string) {
  const openDatabase = () =>
    createClient({ url: pathToFileURL(join(dataDir, 'app.db')).href, timeout: 10_000 })

  /** Plain SQL, as an operator would run it. */
  async function sql(statement: string, ...args: InValue[]) {
    const database = openDatabase()
    try {
      return (await database.execute({ sql: statement, args })).rows.map((row) => ({ ...row }))
    } finally {
      database.close()
    }
  }

  return { dataDir, openDatabase, sql }
}
