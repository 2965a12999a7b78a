import { setImmediate } from 'node:timers/promises'
import type { Client, InValue } from '@libsql/client'
import { databaseFile, openDatabase } from '~/platform/db/connection.server'
import { Prisma } from '~/platform/db/generated/client'
import type { Filter } from '../inbox/filter.server'
import { leadQuery, type Cursor } from '../inbox/find-leads.server'
import { tables } from './columns.server'
import { HEADING, LINE, VALUES } from './csv.server'

const BATCH = 1000

/** Prisma keeps a time as text, where libSQL would send a number. */
const asStored = (value: unknown) =>
  value instanceof Date ? value.toISOString().replace('Z', '+00:00') : (value as InValue)

/** A line for each of the leads, and the position of the oldest. */
async function readBatch(database: Client, ids: Prisma.Sql) {
  const query = Prisma.sql`
    SELECT CAST(group_concat(${LINE}, '') AS BLOB), min(received || ' ' || id) FROM (
      SELECT l.id, l.created_at AS received, ${VALUES}
      FROM ${tables} WHERE l.id IN (${ids})
      ORDER BY l.created_at DESC, l.id DESC LIMIT ${BATCH})`
  const [batch] = (await database.execute(query.sql, query.values.map(asStored))).rows
  const [time = '', id] = String(batch?.[1] ?? '').split(' ')
  if (!id) return null
  return { csv: new Uint8Array(batch?.[0] as ArrayBuffer), last: { createdAt: new Date(time), id } }
}

async function* csvChunks(filter: Filter, signal: AbortSignal) {
  const query = await leadQuery(filter)
  yield Buffer.from(HEADING)
  // Not through Prisma, which would copy every batch onto the JavaScript heap.
  const database = openDatabase(databaseFile())
  try {
    let past: Cursor | undefined
    while (!signal.aborted) {
      const batch = await readBatch(database, query({ toward: 'older', past, limit: BATCH }))
      if (!batch) return
      yield batch.csv
      past = batch.last
    }
  } finally {
    database.close()
  }
}

type Download = { signal: AbortSignal; drained?: () => Promise<void> }

/** Reads a batch only when the client has taken the last, and holds no transaction in between. */
export function exportLeads(filter: Filter, { signal, drained }: Download) {
  const chunks = csvChunks(filter, signal)
  const body = new ReadableStream<Uint8Array>({
    async pull(stream) {
      // Queries run on the main thread, so other requests get a turn between batches.
      await setImmediate()
      await drained?.()
      const chunk = await chunks.next()
      if (chunk.done) stream.close()
      else stream.enqueue(chunk.value)
    },
  })
  const day = new Date().toISOString().slice(0, 10)
  return new Response(body, {
    headers: {
      'Content-Type': 'text/csv; charset=utf-8',
      'Content-Disposition': `attachment; filename="leads-${day}.csv"`,
      // `no-transform` keeps the compressor, and its buffer, from standing before the socket.
      'Cache-Control': 'no-store, no-transform',
    },
  })
}
