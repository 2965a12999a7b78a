// Repeats, on restored data, the erasures that the replaced data knew of.
import type { Client } from '@libsql/client'
import { NO_EMAIL } from '~/features/leads/kinds/phone'
import { db, transact } from '~/platform/db/client.server'
import { emptyWriteAheadLog } from '~/platform/db/write-ahead-log.server'
import { purgeOwnerlessSites } from '~/platform/retention/ownerless-sites.server'
import { eraseHoldings } from '../holdings.server'
import { selectText, writeText } from '../mentions/places.server'
import { periodsOf, subjectOf, type Period } from '../subject.server'
import { closeOrganization, handOver, planDeparture } from './departure.server'
import { hashOfEmail, hashOfId, type PersonTarget, type Target } from './record.server'

/** `text` is what a note or message that staff edited says now. */
export type Erasures = { id: string; target: string; createdAt: string; text?: string }[]

/** Oldest first. */
export async function readErasures(replaced: Client): Promise<Erasures> {
  const { rows } = await replaced.execute('SELECT * FROM erasures ORDER BY created_at, id')
  const erasures: Erasures = []
  for (const row of rows) {
    const target = JSON.parse(String(row.target)) as Target
    const edited =
      target.kind === 'edit' && (await replaced.execute(selectText(target.place), [target.id]))
    erasures.push({
      id: String(row.id),
      target: String(row.target),
      createdAt: String(row.created_at),
      ...(edited && edited.rows[0] && { text: String(edited.rows[0].text) }),
    })
  }
  return erasures
}

/** Every id and email that an erasure could mean, by its hash. */
async function valuesByHash() {
  const ids = await db().$queryRaw<{ id: string }[]>`
    SELECT id FROM users UNION SELECT id FROM organizations
    UNION SELECT id FROM leads WHERE email = ${NO_EMAIL}`
  const emails = await db().$queryRaw<{ email: string }[]>`
    SELECT email FROM users UNION SELECT email FROM leads UNION SELECT email FROM invitations
    UNION SELECT actor FROM lead_events UNION SELECT data FROM tokens WHERE data LIKE '%@%'
    UNION SELECT recipient FROM outbox WHERE notification_id IS NULL`
  return new Map([
    ...ids.map(({ id }) => [hashOfId(id), id] as const),
    ...emails.map(({ email }) => [hashOfEmail(email), email] as const),
  ])
}

/** An account that an earlier restore had lost, so that its holder was erased by email alone. */
const accountDuring = (periods: Period[]) =>
  db().user.findFirst({
    where: {
      email: { in: periods.map(({ email }) => email) },
      OR: periods.flatMap(({ email, createdAt }) => [
        { email, emailConfirmedAt: createdAt },
        { email, emailConfirmedAt: null, createdAt },
      ]),
    },
  })

async function findSubject(target: PersonTarget, values: Map<string, string>) {
  const recorded = target.tenures.flatMap(({ email: hash, after, until }): Period[] => {
    const email = values.get(hash)
    const createdAt = { gt: after ? new Date(after) : undefined, lte: new Date(until) }
    return email ? [{ email, createdAt }] : []
  })
  const id = values.get(target.user ?? '') ?? ''
  const user = (await db().user.findUnique({ where: { id } })) ?? (await accountDuring(recorded))
  // The account's own emails are known even if the backup has another data key.
  const periods = [...recorded, ...(user ? await periodsOf(user) : [])]
  const callerId = values.get(target.caller ?? '')
  if (!user && !callerId && periods.length === 0) return null
  return subjectOf({ email: user?.email ?? NO_EMAIL, user, periods, callerId })
}

/**
 * Erases each person as of the time of their erasure, and puts staff's edits back. It asks Polar
 * nothing and mails nobody. An erasure that the data already has is skipped, so it is idempotent.
 */
export async function eraseAgain(erasures: Erasures) {
  const done = { people: 0, edits: 0 }
  const known = new Set((await db().erasure.findMany({ select: { id: true } })).map(({ id }) => id))
  const values = await valuesByHash()

  async function erasePerson(target: PersonTarget) {
    const subject = await findSubject(target, values)
    if (!subject) return
    const departure = await planDeparture(db(), subject.user?.id)
    if (departure) {
      const { organization, userId, isLastMember, blocker } = departure
      // If the erasure knew the account, its organization has a record of closing, or it went on.
      const closes = hashOfId(userId) !== target.user && isLastMember && !blocker
      await transact<unknown>((tx) =>
        closes ? closeOrganization(tx, organization.id, userId) : handOver(tx, departure),
      )
    }
    const counts = await eraseHoldings(subject)
    const { count } = await transact((tx) =>
      tx.user.deleteMany({ where: { id: subject.user?.id ?? '' } }),
    )
    if (count > 0 || Object.values(counts).some(Boolean)) done.people += 1
  }

  for (const { text, ...row } of erasures.filter(({ id }) => !known.has(id))) {
    const target = JSON.parse(row.target) as Target
    if (target.kind === 'person') await erasePerson(target)
    await transact(async (tx) => {
      if (target.kind === 'edit' && text !== undefined)
        done.edits += await writeText(tx, target, text)
      if (target.kind === 'organization') {
        const id = values.get(target.organization) ?? ''
        if (await tx.organization.count({ where: { id } })) {
          await closeOrganization(tx, id, values.get(target.user) ?? '')
        }
      }
      await tx.erasure.create({ data: { ...row, createdAt: new Date(row.createdAt) } })
    })
  }
  await purgeOwnerlessSites()
  await emptyWriteAheadLog()
  return done
}
