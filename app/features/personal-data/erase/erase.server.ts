import { NO_EMAIL } from '~/features/leads/kinds/phone'
import { leadsAbout, mailTo } from '~/features/ownership/tenure.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import { inSlices } from '~/platform/db/slices.server'
import { log } from '~/platform/logging/log.server'
import { purgeOwnerlessSites } from '~/platform/retention/ownerless-sites.server'
import { mentionsOf } from '../mentions'
import type { Subject } from '../subject.server'
import { confirmNoPayment, depart, planDeparture, type Blocker } from './departure.server'
import {
  deleteOwnLeads,
  dropNextSteps,
  eraseFromOthersLeads,
  ROWS_PER_SLICE,
  unlinkLeadsSentForOthers,
} from './erase-leads.server'
import { scrub } from './scrub.server'

/** The write-ahead log still holds the pages as they were. */
async function emptyWriteAheadLog() {
  try {
    await db().$queryRaw`PRAGMA wal_checkpoint(TRUNCATE)`
  } catch (error) {
    log().warn({ error }, 'The write-ahead log could not be emptied after an erasure')
  }
}

type Options = {
  /** Only staff may change free text in other people's rows. */
  by: 'self' | 'staff'
  /** Makes the error to throw when billing stands in the way. Nothing has changed by then. */
  refusal: (blocker: Blocker) => Error
}

/**
 * Erases a person, in slices so that visitors do not wait. The account goes last, so an erasure
 * that was interrupted finds the same person and can be run again. A suppression stays, since it is
 * only a keyed hash. Call it outside any transaction.
 */
export async function erasePersonalData(subject: Subject, { by, refusal }: Options) {
  const { user, email } = subject
  async function departOrRefuse(tx: Transaction) {
    const departure = await planDeparture(tx, user?.id)
    if (departure?.blocker) throw refusal(departure.blocker)
    if (departure) await depart(tx, departure)
  }

  const planned = await planDeparture(db(), user?.id)
  if (planned && !(await confirmNoPayment(planned))) throw refusal('unchecked')
  await transact(departOrRefuse)
  await transact((tx) => dropNextSteps(tx, leadsAbout(subject.tenures)))

  const where = mailTo(subject.tenures)
  const sent = await inSlices((tx) => tx.mail.deleteMany({ where, limit: ROWS_PER_SLICE }))
  const { leads, mail } = await deleteOwnLeads(subject)
  const contacts = await eraseFromOthersLeads(subject)
  await unlinkLeadsSentForOthers(subject)
  const mentions = by === 'staff' ? await scrub(subject.scrubbed.map(mentionsOf)) : 0

  const { accounts, invitations } = await transact(async (tx) => {
    // A scan that arrived meanwhile would have made them a new organization.
    await departOrRefuse(tx)
    return {
      invitations: (await tx.invitation.deleteMany({ where: { email: { in: subject.scrubbed } } }))
        .count,
      accounts: (await tx.user.deleteMany({ where: { id: user?.id ?? '', email } })).count,
    }
  })
  await purgeOwnerlessSites()
  await emptyWriteAheadLog()

  const erased = { accounts, leads, contacts, mail: sent + mail, mentions: mentions + invitations }
  log().info(erased, 'Personal data was erased')
  return erased
}

/** Erases a phone lead that has no email to be looked up by. Idempotent. */
export async function eraseCaller(id: string) {
  await transact(async (tx) => {
    if (await tx.lead.count({ where: { id, email: { not: NO_EMAIL } } })) {
      throw new Response('This lead has an email address. Erase that under Privacy.', {
        status: 400,
      })
    }
    await dropNextSteps(tx, { id })
    await tx.lead.deleteMany({ where: { id } })
  })
  await emptyWriteAheadLog()
}
