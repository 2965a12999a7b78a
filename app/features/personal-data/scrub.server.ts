import type { Transaction } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'
import { decrypt, encrypt } from '~/platform/security/crypto.server'
import type { Mentions } from './mentions'

const BATCH = 200

const quoted = (name: string) => Prisma.raw(`"${name.replaceAll('"', '""')}"`)

/** Read from the database itself, so that a table added later is covered without being named. */
function textColumns(tx: Transaction) {
  return tx.$queryRaw<{ table: string; column: string }[]>`
    SELECT t.name AS "table", c.name AS "column"
    FROM sqlite_schema t, pragma_table_info(t.name) c
    WHERE t.type = 'table' AND t.name NOT GLOB '_*' AND c.type IN ('TEXT', 'JSONB')
      AND c.name != 'id' AND c.name NOT GLOB '*_id'`
}

/** Removes the email from rows that are not the subject's: notes, messages, failure reasons. */
export async function scrubTables(tx: Transaction, mentions: Mentions) {
  for (const names of await textColumns(tx)) {
    const [table, column] = [quoted(names.table), quoted(names.column)]
    const prefilters = [...new Set(mentions.prefilters)].map(
      (prefilter) => Prisma.sql`${column} LIKE ${`%${prefilter}%`}`,
    )
    const rows = await tx.$queryRaw<{ row: bigint; text: string }[]>`
      SELECT rowid AS row, CAST(${column} AS TEXT) AS text FROM ${table}
      WHERE ${Prisma.join(prefilters, ' OR ')}`
    for (const { row, text } of rows) {
      const erased = mentions.erase(text)
      if (erased === text) continue
      await tx.$executeRaw`UPDATE ${table} SET ${column} = ${erased} WHERE rowid = ${row}`
    }
  }
}

function decryptOrEmpty(encrypted: string) {
  try {
    return decrypt(encrypted)
  } catch {
    // Encrypted with a lost key, so nobody can read the email in it either.
    return ''
  }
}

/** Mail to other people that has not gone out yet is encrypted, so SQL cannot look inside it. */
export async function scrubUnsentMail(tx: Transaction, mentions: Mentions) {
  for (let after = ''; ;) {
    const batch = await tx.mail.findMany({
      where: { id: { gt: after }, body: { not: null } },
      select: { id: true, body: true },
      orderBy: { id: 'asc' },
      take: BATCH,
    })
    for (const { id, body } of batch) {
      const text = decryptOrEmpty(body ?? '')
      const erased = mentions.erase(text)
      if (erased !== text) await tx.mail.update({ where: { id }, data: { body: encrypt(erased) } })
      after = id
    }
    if (batch.length < BATCH) return
  }
}
