// Runs on restored data before any server may use it, and applies again what protects people.
import { markCheckoutsRestored } from '~/features/billing/checkout/close-checkouts.server'
import { eraseAgain, readErasures } from '~/features/personal-data/erase/again.server'
import { hashOfEmail } from '~/features/personal-data/erase/record.server'
import type { Swap } from '~/platform/backup/restore-backup.server'
import { db, transact } from '~/platform/db/client.server'
import type { User } from '~/platform/db/generated/client'
import { withDatabase } from '~/platform/db/open-database.server'
import { recordRun } from '~/platform/scheduling/clock.server'
import { keyedHash, keyedHashWith } from '~/platform/security/crypto.server'
import { inferChanges, type Inference } from './infer-changes.server'
import { listLosses } from './losses.server'
import {
  changesSinceBackup,
  lookUpIn,
  recordChange,
  writeEach,
  type HasChanged,
} from './protective-changes.server'
import {
  claimNewEmails,
  endSessionsAndLinks,
  reapplyAccounts,
  reapplyEmails,
} from './reapply-accounts.server'
import {
  carryMailOver,
  reapplyOptOuts,
  reapplySuppressions,
  reapplyUndoneOptOuts,
  settleSentMail,
} from './reapply-mail.server'
import { reapplyMoves, reapplySites, tellOfLostConnections } from './reapply-sites.server'
import { endInvitations, reapplyRemovals, replaceOwners } from './reapply-teams.server'
import { byId, openReplacedData, type ReplacedData } from './replaced-data.server'
import { counted, type Report } from './restore-outcome'

const FIRST_RECORDING_MIGRATION = '20270102130000_protective_changes'

const UNKNOWN =
  'Erasures, removals, opt-outs and changes of password since the backup are undone, so repeat those that you know of.'

export type Restore = {
  replaced: ReplacedData
  /** The accounts as the replaced data has them. */
  laterUsers: Map<string, User>
  hasChanged: HasChanged
  /** Turns the replaced data's keyed hashes of emails, wherever they are in a text, into ours. */
  rehash: (text: string) => string
  report: Report
}

async function rehasherFor({ otherKey }: ReplacedData) {
  if (!otherKey || otherKey === 'lost') return (text: string) => text
  const emails = await db().$queryRaw<{ email: string }[]>`
    SELECT email FROM users UNION SELECT email FROM leads UNION SELECT email FROM invitations
    UNION SELECT recipient FROM outbox`
  const theirs = keyedHashWith(otherKey)
  const ours = new Map(
    emails.flatMap(({ email }) => [
      [theirs(email), keyedHash(email)],
      [hashOfEmail(email, theirs), hashOfEmail(email)],
    ]),
  )
  return (text: string) => text.replace(/[0-9a-f]{64}/g, (hash) => ours.get(hash) ?? hash)
}

async function warnOfDoubts({ isBehind, unsure }: Inference, { warnings }: Report) {
  if (isBehind) {
    return warnings.push(
      'The backup is newer than the data that it replaced, so its accounts stand.',
    )
  }
  const select = { id: true }
  const kept = byId([
    ...(await db().user.findMany({ select })),
    ...(await db().lead.findMany({ select })),
  ])
  const emails = unsure.filter(({ id }) => kept.has(id)).map(({ email }) => email || 'A caller')
  for (const email of new Set(emails)) {
    warnings.push(`${email} is back. If they were erased, erase them again.`)
  }
}

async function reapplyProtections(base: Restore, { migrations }: Swap) {
  const { replaced, rehash, report } = base
  const recorded = await changesSinceBackup(replaced)
  const isUnrecorded = migrations.includes(FIRST_RECORDING_MIGRATION)
  const inferred = isUnrecorded ? await inferChanges(replaced) : null
  const restore = { ...base, hasChanged: lookUpIn([...recorded, ...(inferred?.changes ?? [])]) }
  const erasures = await replaced.read(() => withDatabase(replaced.file, readErasures))
  const backedUp = await db().user.findMany()

  // Erasures go by email, so each email must first be with its right holder.
  await reapplyEmails(restore)
  await reapplyRemovals(restore)
  // An erasure takes the sites that are nobody else's.
  await reapplyMoves(restore)
  await reapplyOptOuts(restore)
  await reapplyUndoneOptOuts(restore)
  const { people, edits } = await eraseAgain([
    ...erasures.map((erasure) => ({ ...erasure, target: rehash(erasure.target) })),
    ...(inferred?.erasures ?? []),
  ])
  report.applied.push(
    ...counted(people, 'person erased', 'people erased'),
    ...counted(edits, 'mention edited out', 'mentions edited out'),
  )
  for (const { email } of await reapplyEmails(restore)) {
    report.warnings.push(`${email} changed their email, and the change could not be applied.`)
  }
  await reapplyAccounts(restore)
  await replaceOwners(restore, backedUp)
  // After the erasures, so that nobody inherits the rows of an email's erased holder.
  await claimNewEmails(backedUp)
  // A new owner may have left their own organization to take over.
  await reapplyMoves(restore)
  await reapplySites(restore)
  await reapplySuppressions(restore)
  // With their own times, for the next restore. The triggers have just written today's.
  await writeEach(recorded, (tx, change) => recordChange(tx, change, change.changedAt))

  if (inferred) await warnOfDoubts(inferred, report)
}

async function compareWith(replaced: ReplacedData, swap: Swap, asTaken: boolean, report: Report) {
  const restore: Restore = {
    replaced,
    laterUsers: byId(await replaced.read((data) => data.user.findMany())),
    hasChanged: () => false,
    rehash: await rehasherFor(replaced),
    report,
  }
  if (asTaken) report.warnings.push(UNKNOWN)
  else await reapplyProtections(restore, swap)
  await settleSentMail(restore)
  await carryMailOver(restore)
  await tellOfLostConnections(restore)
  if (replaced.otherKey === 'lost') {
    report.warnings.push(
      'The replaced data had another data key, which is lost. Repeat any erasure of someone with no account.',
    )
  }
}

/** With `asTaken`, people and their rights stay as the backup has them. */
export async function reapplyAfterRestore(swap: Swap, asTaken: boolean) {
  const report: Report = { applied: [], lost: [], warnings: [] }
  const replaced = swap.replacedCopy ? await openReplacedData(swap.replacedCopy) : null
  const ofThisSite = replaced?.isSameSite ? replaced : null

  if (ofThisSite) await compareWith(ofThisSite, swap, asTaken, report)
  else if (replaced) report.warnings.push(`The replaced data was another site's. ${UNKNOWN}`)
  else if (swap.replacedCopy) report.warnings.push(`The replaced data cannot be read. ${UNKNOWN}`)
  else report.warnings.push(`There was no data here to compare the backup with. ${UNKNOWN}`)

  await endSessionsAndLinks()
  await transact(markCheckoutsRestored)
  const invitations = await endInvitations(ofThisSite)
  report.applied.push(...counted(invitations, 'invitation ended', 'invitations ended'))
  if (replaced) report.lost = [...(await listLosses(replaced)), ...report.lost]
  if (replaced?.isWhole === false) {
    report.warnings.push(
      'Part of the replaced data cannot be read, so these lists may have gaps. An erasure, removal, opt-out or change of password that is not listed may be undone, so repeat those that you know of.',
    )
  }
  await transact((tx) => recordChange(tx, { subjectId: '', kind: 'restore', detail: '' }))

  // A new machine has no earlier run against which to check its clock.
  const { _max: last } = await db().mail.aggregate({ _max: { sentAt: true } })
  if (last.sentAt) recordRun(last.sentAt)
  return report
}
