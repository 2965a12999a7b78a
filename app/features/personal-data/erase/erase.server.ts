import { ownerMail } from '~/features/team/mail.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import { emptyWriteAheadLog } from '~/platform/db/write-ahead-log.server'
import { log } from '~/platform/logging/log.server'
import { queueMail } from '~/platform/mail/outbox.server'
import { purgeOwnerlessSites } from '~/platform/retention/ownerless-sites.server'
import { eraseHoldings } from '../holdings.server'
import { callerSubject, type Subject } from '../subject.server'
import {
  closeOrganization,
  confirmNoPayment,
  handOver,
  planDeparture,
  type Blocker,
} from './departure.server'
import { organizationTarget, personTarget, recordErasure } from './record.server'

/** Makes the error to throw when billing stands in the way. Nothing has changed by then. */
type Refusal = (blocker: Blocker) => Error

/** Returns how many mail records went with the organization. */
async function departOrRefuse(tx: Transaction, userId: string | undefined, refusal: Refusal) {
  const departure = await planDeparture(tx, userId)
  if (!departure) return 0
  const { organization, heir, blocker } = departure
  if (blocker) throw refusal(blocker)
  if (departure.isLastMember) {
    await recordErasure(tx, organizationTarget(organization.id, departure.userId))
    return closeOrganization(tx, organization.id, departure.userId)
  }
  await handOver(tx, departure)
  if (heir) await queueMail(tx, ownerMail(organization.name), { to: heir.email })
  return 0
}

/**
 * Erases a person, in slices so that visitors do not wait. The account goes last, so an erasure
 * that was interrupted finds the same person and can be run again. A suppression stays, since it is
 * only a keyed hash. Call it outside any transaction.
 */
export async function erasePersonalData(subject: Subject, refusal: Refusal) {
  const { user, email } = subject
  const target = personTarget(subject)
  const planned = await planDeparture(db(), user?.id)
  if (planned && !(await confirmNoPayment(planned))) throw refusal('unchecked')
  const alerts = await transact((tx) => departOrRefuse(tx, user?.id, refusal))

  const counts = await eraseHoldings(subject)
  const accounts = await transact(async (tx) => {
    // A scan that arrived meanwhile would have made them a new organization.
    await departOrRefuse(tx, user?.id, refusal)
    await recordErasure(tx, target)
    return (await tx.user.deleteMany({ where: { id: user?.id ?? '', email } })).count
  })
  await purgeOwnerlessSites()
  await emptyWriteAheadLog()

  const erased = { ...counts, mail: counts.mail + alerts, accounts }
  log().info(erased, 'Personal data was erased')
  return erased
}

/** A caller has no account, so billing never stands in the way. Idempotent. */
export const eraseCaller = async (id: string) =>
  erasePersonalData(await callerSubject(id), (blocker) => new Error(blocker))
