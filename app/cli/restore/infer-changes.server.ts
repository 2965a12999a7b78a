// For a backup from before protective changes were recorded, they are worked out by comparison.
// The newest row that both sides have marks the end of their common past. The replaced data once
// had every older row, so one that it lacks was deleted. A newer row it may never have seen.
import { v7 as uuidv7 } from 'uuid'
import { NO_EMAIL } from '~/features/leads/kinds/phone'
import type { Erasures } from '~/features/personal-data/erase/again.server'
import { organizationTarget, personTarget } from '~/features/personal-data/erase/record.server'
import {
  accountSubject,
  callerSubject,
  emailSubject,
  type Subject,
} from '~/features/personal-data/subject.server'
import { db, type Transaction } from '~/platform/db/client.server'
import type { ChangeKind } from '~/platform/db/generated/client'
import type { Change } from './protective-changes.server'
import { byId, missingFrom, type ReplacedData } from './replaced-data.server'

type Dated = { id: string; createdAt: Date }

async function rowsOf(data: Transaction) {
  const dated = { id: true, createdAt: true }
  const tokens = await data.token.findMany({ select: { hash: true, createdAt: true } })
  const connections = await data.connection.findMany()
  const suppressions = await data.suppression.findMany()
  return {
    users: await data.user.findMany(),
    codes: await data.recoveryCode.findMany(),
    leads: await data.lead.findMany({ select: { ...dated, email: true } }),
    // A restore copies some mail to the owner across, which says nothing of a common past.
    mail: await data.mail.findMany({
      where: { notificationId: null },
      select: { ...dated, recipient: true },
    }),
    sessions: await data.session.findMany({ select: dated }),
    organizations: await data.organization.findMany({ select: dated }),
    sites: await data.site.findMany({ select: { ...dated, organizationId: true } }),
    erasedContacts: await data.leadEvent.findMany({ where: { type: 'contact-erased' } }),
    tokens: tokens.map(({ hash, createdAt }) => ({ id: hash, createdAt })),
    connections: connections.map(({ secretHash, createdAt }) => ({ id: secretHash, createdAt })),
    suppressions: suppressions.map(({ emailHash, createdAt }) => ({ id: emailHash, createdAt })),
  }
}

type Rows = Awaited<ReturnType<typeof rowsOf>>

const activityIn = (rows: Rows): Dated[] => [
  ...rows.leads,
  ...rows.mail,
  ...rows.sessions,
  ...rows.tokens,
  ...rows.organizations,
  ...rows.sites,
]

/** A row from a clock that ran fast would pass for the newest. */
const newestOf = (rows: Dated[]) =>
  rows.reduce(
    (newest, { createdAt }) => (createdAt > newest && createdAt <= new Date() ? createdAt : newest),
    new Date(0),
  )

function accountChanges(own: Rows, later: Rows): Change[] {
  const [laterUsers, laterOrganizations] = [byId(later.users), byId(later.organizations)]
  const laterCodes = new Set(later.codes.map(({ hash }) => hash))
  const withEndedCode = new Set(
    own.codes.filter(({ hash }) => !laterCodes.has(hash)).map(({ userId }) => userId),
  )
  return own.users.flatMap((user) => {
    const now = laterUsers.get(user.id)
    if (!now) return []
    const organization = user.organizationId ?? ''
    const isKept = laterOrganizations.has(organization)
    const differences: [ChangeKind, boolean, string?][] = [
      ['password', now.passwordHash !== user.passwordHash],
      ['email', now.email !== user.email],
      ['secondFactor', now.totpSeed !== user.totpSeed || withEndedCode.has(user.id)],
      ['alertsOff', !now.wantsAlerts],
      ['staffEnded', !now.isStaff],
      ['removal', isKept && now.organizationId !== organization, organization],
      ['demotion', isKept && now.role !== 'owner', organization],
    ]
    return differences
      .filter(([, differs]) => differs)
      .map(([kind, , detail = '']) => ({ subjectId: user.id, kind, detail }))
  })
}

/** `until` is the backup's time: whoever used the email after it is someone else. */
function erasuresOf(subject: Subject, own: Rows, later: Rows, until: Date): Erasures {
  const periods = subject.periods.map(({ email, createdAt: { gt, lte = until } }) => ({
    email,
    createdAt: { gt, lte },
  }))
  const { id: userId = '', organizationId } = subject.user ?? {}
  const kept = byId(later.sites.filter((site) => site.organizationId))
  // An organization also closes when its last member joins another, but then its sites move.
  const isClosed =
    organizationId &&
    !later.organizations.some(({ id }) => id === organizationId) &&
    !own.sites.some((site) => site.organizationId === organizationId && kept.has(site.id))
  const targets = [
    ...(isClosed ? [organizationTarget(organizationId, userId)] : []),
    personTarget({ ...subject, periods }),
  ]
  const createdAt = until.toISOString()
  return targets.map((target) => ({ id: uuidv7(), target: JSON.stringify(target), createdAt }))
}

/** Null if the replaced data is damaged, since then a missing row may only be unreadable. */
export async function inferChanges(replaced: ReplacedData) {
  const [later] = await replaced.read(async (data) => [await rowsOf(data)])
  if (!later || !replaced.isWhole) return null
  const own = await rowsOf(db())
  const shared = byId(activityIn(later))
  const commonPast = newestOf(activityIn(own).filter(({ id }) => shared.has(id)))
  const isCommon = ({ createdAt }: Dated) => createdAt <= commonPast
  const deleted = <Row extends Dated>(before: Row[], after: Dated[]) =>
    missingFrom(after, before).filter(isCommon)
  const changed = (kind: ChangeKind, rows: Dated[]) =>
    rows.map(({ id }) => ({ subjectId: id, kind, detail: '' }))

  // A change to an account comes with a mail. If the backup has such mail that the replaced data
  // never saw, the backup is the newer of the two.
  const laterUsers = byId(later.users)
  const emails = new Set(own.users.filter(({ id }) => laterUsers.has(id)).map((one) => one.email))
  const isBehind = own.mail.some((mail) => !isCommon(mail) && emails.has(mail.recipient))
  const closed = byId(deleted(own.organizations, later.organizations))
  const changes: Change[] = [
    ...(isBehind ? [] : accountChanges(own, later)),
    ...changed('tokenRevoked', deleted(own.tokens, later.tokens)),
    ...changed('siteDeleted', deleted(own.sites, later.sites)),
    ...changed(
      'siteMoved',
      own.sites.filter((site) => closed.has(site.organizationId ?? '')),
    ),
    ...changed('connectionDeleted', deleted(own.connections, later.connections)),
    ...changed('suppression', [
      ...deleted(own.suppressions, later.suppressions),
      ...missingFrom(own.suppressions, later.suppressions).filter((row) => !isCommon(row)),
    ]),
  ]

  const accounts = own.users.filter(({ emailConfirmedAt }) => emailConfirmedAt)
  const contacts = new Set(
    missingFrom(own.erasedContacts, later.erasedContacts).map(({ leadId }) => leadId),
  )
  const subjects: Subject[] = []
  for (const { id } of deleted(accounts, later.users)) subjects.push(await accountSubject(id))
  const leads = [...deleted(own.leads, later.leads), ...own.leads.filter((l) => contacts.has(l.id))]
  for (const { id, email } of leads) {
    if (subjects.some((subject) => subject.emails.includes(email))) continue
    const subject = await (email === NO_EMAIL ? callerSubject(id) : emailSubject(email))
    if (!laterUsers.has(subject.user?.id ?? '')) subjects.push(subject)
  }
  const until = newestOf(activityIn(own))
  const erasures = subjects.flatMap((subject) => erasuresOf(subject, own, later, until))

  const unsure = [...missingFrom(later.users, accounts), ...missingFrom(later.leads, own.leads)]
  return { changes, erasures, isBehind, unsure: unsure.filter((row) => !isCommon(row)) }
}

export type Inference = NonNullable<Awaited<ReturnType<typeof inferChanges>>>
