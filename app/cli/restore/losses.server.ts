// What the replaced data has and the restored data lacks, so that people can put it right.
import { nameOf } from '~/features/care/site-url'
import { leadKinds } from '~/features/leads/kinds'
import { db } from '~/platform/db/client.server'
import { formatDateTime } from '~/platform/time'
import { byId, missingFrom, type ReplacedData } from './replaced-data.server'
import { counted } from './restore-outcome'

const select = { id: true }
const orderBy = { createdAt: 'asc' } as const

async function leads({ read }: ReplacedData) {
  const fields = { id: true, kind: true, email: true, createdAt: true }
  const later = await read((data) => data.lead.findMany({ select: fields, orderBy }))
  return missingFrom(await db().lead.findMany({ select }), later).map(
    ({ kind, email, createdAt }) =>
      `A lead from ${email || 'a caller'}: ${leadKinds[kind].names.staff}, ${formatDateTime(createdAt)}`,
  )
}

async function accounts({ read }: ReplacedData) {
  const own = byId(await db().user.findMany())
  const later = await read((data) => data.user.findMany({ orderBy }))
  return later.flatMap(({ id, email, emailConfirmedAt, isStaff, organizationId, role }) => {
    const user = own.get(id)
    if (!user) return emailConfirmedAt || isStaff ? `The account of ${email}` : []
    const lacksMembership = role && organizationId !== user.organizationId
    const lacksRole = role === 'owner' && user.role !== role
    return [
      ...(emailConfirmedAt && !user.emailConfirmedAt ? [`The confirmation of ${email}`] : []),
      ...(isStaff && !user.isStaff ? [`The staff rights of ${email}`] : []),
      ...(lacksMembership || lacksRole ? [`The membership of ${email} in a team, as ${role}`] : []),
    ]
  })
}

async function sites({ read }: ReplacedData) {
  const later = await read((data) => data.site.findMany({ orderBy }))
  return missingFrom(await db().site.findMany({ select }), later).map(
    (site) => `The site ${nameOf(site)}`,
  )
}

async function sales({ read }: ReplacedData) {
  const owners = await read((data) => data.user.findMany({ where: { role: 'owner' } }))
  const buyers = new Map(owners.map(({ organizationId, email }) => [organizationId, email]))
  const buyerOf = (sale: { organizationId: string | null }) =>
    buyers.get(sale.organizationId) ?? 'nobody'

  const own = byId(await db().subscription.findMany({ select: { id: true, modifiedAt: true } }))
  const subscriptions = (await read((data) => data.subscription.findMany({ orderBy })))
    .filter(({ id, modifiedAt }) => modifiedAt > (own.get(id)?.modifiedAt ?? new Date(0)))
    .map((sale) => {
      const what = own.has(sale.id) ? 'A change to the' : 'The'
      const next = sale.provider === 'polar' ? 'Polar will supply it' : 'Record its invoice again'
      return `${what} ${sale.product} subscription of ${buyerOf(sale)} (${sale.status}). ${next}`
    })
  const asked = new Set((await db().invoiceRequest.findMany()).map((one) => one.organizationId))
  const requests = (await read((data) => data.invoiceRequest.findMany()))
    .filter(({ organizationId }) => !asked.has(organizationId))
    .map((request) => `The request of ${buyerOf(request)} for an invoice`)
  return [...subscriptions, ...requests]
}

async function totals({ read }: ReplacedData) {
  // By date, since there can be a million.
  const { _max: last } = await db().scanRecord.aggregate({ _max: { createdAt: true } })
  const where = { createdAt: { gt: last.createdAt ?? undefined } }
  const [scans = 0] = await read(async (data) => [await data.scanRecord.count({ where })])
  const events = missingFrom(
    await db().leadEvent.findMany({ select }),
    await read((data) =>
      data.leadEvent.findMany({ select, where: { type: { not: 'opted-out' } } }),
    ),
  )
  const invitations = missingFrom(
    await db().invitation.findMany({ select }),
    await read((data) => data.invitation.findMany({ select })),
  )
  const unsent = { select, where: { status: 'waiting' } } as const
  const mail = missingFrom(
    await db().mail.findMany({ select }),
    await read((data) => data.mail.findMany(unsent)),
  )
  return [
    ...counted(scans, 'scan'),
    ...counted(events.length, 'note or change on a lead', 'notes and changes on leads'),
    ...counted(invitations.length, 'invitation'),
    ...counted(mail.length, 'mail that was waiting', 'mails that were waiting'),
  ]
}

export async function listLosses(replaced: ReplacedData) {
  const lists: string[][] = []
  for (const list of [leads, accounts, sites, sales, totals]) lists.push(await list(replaced))
  return lists.flat()
}
