import { pathToFileURL } from 'node:url'
import { createClient, type Client } from '@libsql/client/sqlite3'
import { dataPath } from '../storage/data-dir.server'

export const databaseFile = () => dataPath('app.db')

/** A connection of its own, for work that runs outside the server's requests. Close it after. */
export const openDatabase = (file: string, busyTimeoutMs = 10_000): Client =>
  createClient({ url: pathToFileURL(file).href, timeout: busyTimeoutMs })

export async function withDatabase<Result>(
  file: string,
  work: (client: Client) => Promise<Result>,
) {
  const client = openDatabase(file)
  try {
    return await work(client)
  } finally {
    client.close()
  }
}

/** Throws unless every page, index and constraint of the file is sound. */
export async function checkIntegrity(client: Client) {
  const verdict = (await client.execute('PRAGMA integrity_check(1)')).rows[0]?.[0]
  if (verdict !== 'ok') throw new Error(`integrity check: ${String(verdict).replace(/\n/g, ' ')}`)
}
