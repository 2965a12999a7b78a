import { db, transact, type Transaction } from '~/platform/db/client.server'
import { log } from '~/platform/logging/log.server'
import { ERASED, mentionsOf, type Mentions } from './mentions'
import { scrubTables, scrubUnsentMail } from './scrub.server'
import { resolveSubject, type Subject } from './subject.server'

/** Revokes other accounts' change-of-email links that point at this email. */
async function revokeTokens(tx: Transaction, email: string, mentions: Mentions) {
  const tokens = await tx.token.findMany({ where: { data: { contains: email } } })
  for (const { hash, data } of tokens) {
    if (data && mentions.erase(data) !== data) await tx.token.delete({ where: { hash } })
  }
}

/** The search index holds the email as separate words, so scrubbed leads are reindexed. */
async function reindexScrubbedLeads(tx: Transaction) {
  const erased = { contains: ERASED }
  const lead = {
    OR: [{ email: erased }, { name: erased }, { company: erased }, { website: erased }],
  }
  const ids = { in: (await tx.lead.findMany({ where: lead })).map(({ id }) => id) }
  await tx.leadWord.deleteMany({ where: { leadId: ids } })
  await tx.lead.updateMany({ where: { id: ids }, data: { searchable: false } })
}

/** The write-ahead log still holds the pages as they were. */
async function emptyWriteAheadLog() {
  try {
    await db().$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`
  } catch (error) {
    log().warn({ error }, 'The write-ahead log could not be emptied after an erasure')
  }
}

/**
 * Deletes the subject's account, leads and mail with their dependent rows, and scrubs the email
 * out of everyone else's rows. A suppression stays, since it is only a keyed hash. It cancels
 * nothing at Polar, so look for a running subscription first. Call it outside any transaction.
 */
export async function erasePersonalData(subject: Subject) {
  const erased = await transact(async (tx) => {
    const scope = await resolveSubject(tx, subject)
    const mail = await tx.mail.deleteMany({ where: scope.mail })
    const leads = await tx.lead.deleteMany({ where: scope.leads })
    if (scope.userId) await tx.user.delete({ where: { id: scope.userId } })
    // Only staff, who erase by email, may change rows that belong to other people.
    if ('email' in subject) {
      const mentions = mentionsOf(subject.email)
      await revokeTokens(tx, subject.email, mentions)
      await scrubTables(tx, mentions)
      await scrubUnsentMail(tx, mentions)
      await reindexScrubbedLeads(tx)
    }
    return { leads: leads.count, mail: mail.count, accounts: scope.userId ? 1 : 0 }
  })
  await emptyWriteAheadLog()
  log().info(erased, 'Personal data was erased')
  return erased
}
