// A mail's position is its rowid, which grows as mail is queued. Every index holds it, so a long
// list is found without reading its rows, each of which carries a body of several KB.
import { db } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'
import type { MailView } from '../paths'

const inView = ({ status, reason }: MailView) =>
  Prisma.sql`status = ${status} ${reason ? Prisma.sql`AND hold_reason = ${reason}` : Prisma.empty}`

export async function newestPosition() {
  const [row] = await db().$queryRaw<{ position: bigint | number | null }[]>`
    SELECT max(rowid) AS position FROM outbox`
  return Number(row?.position ?? 0)
}

async function positionsWhere(condition: Prisma.Sql) {
  // As one value, since the client takes far longer over 50,000 rows than SQLite does.
  const [row] = await db().$queryRaw<{ list: string | null }[]>`
    SELECT group_concat(rowid) || '' AS list FROM outbox WHERE ${condition}`
  const positions = row?.list ? row.list.split(',').map(Number) : []
  return positions.sort((a, b) => a - b)
}

export const positionsIn = (view: MailView, through: number) =>
  positionsWhere(Prisma.sql`${inView(view)} AND rowid <= ${through}`)

export const positionsOf = (ids: string[]) =>
  positionsWhere(Prisma.sql`id IN (SELECT value FROM json_each(${JSON.stringify(ids)}))`)

/** The ids of the newest mail in a list, or of the next after the mail `past`. */
export async function newestIds(view: MailView, limit: number, past?: string | null) {
  const [before = Number.MAX_SAFE_INTEGER] = past ? await positionsOf([past]) : []
  const rows = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM outbox WHERE rowid IN (
      SELECT rowid FROM outbox WHERE ${inView(view)} AND rowid < ${before}
      ORDER BY rowid DESC LIMIT ${limit}
    ) ORDER BY rowid DESC`
  return rows.map(({ id }) => id)
}
