// Who must get no mail, and which mail has gone already.
import { MORNING_MAIL } from '~/features/leads/next-steps/morning-mail.server'
import { personOf } from '~/features/organizations/person.server'
import { db } from '~/platform/db/client.server'
import type { MailStatus } from '~/platform/db/generated/client'
import { DAY, fromNow } from '~/platform/time'
import { writeEach } from './protective-changes.server'
import type { Restore } from './reapply.server'
import { missingFrom } from './replaced-data.server'
import { counted } from './restore-outcome'

export async function reapplyOptOuts({ replaced, report }: Restore) {
  const withdrawals = await replaced.read((data) =>
    data.auditRequest.findMany({
      where: { optedIn: false, optedOutAt: { not: null } },
      select: { email: true, optedOutAt: true },
    }),
  )
  await writeEach(withdrawals, async (tx, { email, optedOutAt }) => {
    const where = { lead: { email }, optedIn: true }
    const consents = await tx.auditRequest.findMany({ where })
    const isNewer = ({ optedInAt }: { optedInAt: Date | null }) =>
      optedInAt && optedOutAt && optedInAt > optedOutAt
    if (consents.length === 0 || consents.some(isNewer)) return
    await tx.auditRequest.updateMany({ where, data: { optedIn: false, optedOutAt } })
    // The same request again is a new consent, and not a repeat.
    await tx.lead.updateMany({ where: { email, kind: 'audit' }, data: { fingerprint: '' } })
    report.applied.push(`${email} opted out of advice by email`)
  })
}

/** The last answer stands, also when it takes back an opt-out. */
export async function reapplyUndoneOptOuts({ replaced, report }: Restore) {
  const undone = { optedIn: true, lead: { events: { some: { type: 'opted-in' } } } }
  const consents = await replaced.read((data) => data.auditRequest.findMany({ where: undone }))
  await writeEach(consents, async (tx, { id, email, optedInAt, optInWording }) => {
    const since = { lead: { email }, optedOutAt: { gte: optedInAt ?? undefined } }
    if (await tx.auditRequest.count({ where: since })) return
    const { count } = await tx.auditRequest.updateMany({
      where: { id, email, optedIn: false },
      data: { optedIn: true, optedInAt, optInWording, optedOutAt: null },
    })
    if (count > 0) report.applied.push(`${email} undid their opt-out`)
  })
}

export async function reapplySuppressions({ replaced, hasChanged, rehash, report }: Restore) {
  const later = await replaced.read((data) => data.suppression.findMany())
  const added = later.filter(({ emailHash }) => hasChanged('suppression', emailHash))
  await writeEach(added, (tx, row) => {
    const emailHash = rehash(row.emailHash)
    const data = { ...row, emailHash }
    return tx.suppression.upsert({ where: { emailHash }, create: data, update: data })
  })
  report.applied.push(...counted(added.length, 'address suppressed', 'addresses suppressed'))

  // A new key empties the list, which lifts nothing.
  if (replaced.otherKey || !replaced.isWhole) return
  const still = new Set(later.map(({ emailHash }) => emailHash))
  const lifted = (await db().suppression.findMany({ select: { emailHash: true } })).filter(
    ({ emailHash }) => hasChanged('suppression', emailHash) && !still.has(emailHash),
  )
  await writeEach(lifted, (tx, where) => tx.suppression.delete({ where }))
  report.applied.push(...counted(lifted.length, 'suppression lifted', 'suppressions lifted'))
}

const UNSETTLED: MailStatus[] = ['waiting', 'held', 'deferred', 'failed']

/** Mail whose body is gone there was sent, or will never be. */
export async function settleSentMail({ replaced, report }: Restore) {
  const own = await db().mail.findMany({
    where: { status: { in: UNSETTLED } },
    select: { id: true, status: true },
  })
  const count = await writeEach(own, async (tx, { id, status: was }) => {
    const [later] = await replaced.read((data) => data.mail.findMany({ where: { id } }))
    if (!later || later.body !== null || later.status === was) return false
    const { status, attempts, lastError, messageId, sentAt, digestId, recipient } = later
    const data = { status, attempts, lastError, messageId, sentAt, digestId, recipient }
    await tx.mail.update({ where: { id }, data: { ...data, body: null, holdReason: null } })
    return sentAt
  })
  report.applied.push(
    ...counted(
      count,
      'mail was sent, and is not repeated',
      'mails were sent, and are not repeated',
    ),
  )
}

/** Copies what would otherwise be made and mailed a second time, or never be mailed. */
export async function carryMailOver({ replaced }: Restore) {
  const select = { id: true }
  const summaries = missingFrom(
    await db().summary.findMany({ select }),
    await replaced.read((data) => data.summary.findMany({ select })),
  )
  await writeEach(summaries, async (tx, where) => {
    for (const data of await replaced.read((from) => from.summary.findMany({ where }))) {
      const { organizationId: id, month, broughtFrom } = data
      const stillDue = { id, summaries: { none: { month, broughtFrom } } }
      if (await tx.organization.count({ where: stillDue })) await tx.summary.create({ data })
    }
  })

  // An earlier restore may have lost a connection, and no server has run since to say so.
  const notices = await replaced.read((data) =>
    data.protectiveChange.findMany({ where: { kind: 'connectionLost' } }),
  )
  const connections = await db().connection.findMany({ select: { secretHash: true } })
  const back = new Set(connections.map(({ secretHash }) => secretHash))
  const id = { in: notices.filter((one) => !back.has(one.subjectId)).map((one) => one.detail) }
  const mornings = {
    kind: MORNING_MAIL,
    status: 'sent',
    sentAt: { gt: fromNow(-2 * DAY) },
  } as const
  const mails = [
    ...(await replaced.read((data) => data.mail.findMany({ where: { id, status: 'waiting' } }))),
    ...(await replaced.read((data) => data.mail.findMany({ where: mornings }))),
  ]
  await writeEach(mails, async (tx, mail) => {
    // The backup may not have the recipient's account.
    const create = { ...mail, personId: (await personOf(tx, mail))?.id ?? null }
    await tx.mail.upsert({ where: { id: mail.id }, create, update: {} })
  })
}
