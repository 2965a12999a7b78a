import { billingState, nextDate, withBilling } from '~/features/billing/billing-state'
import { productTitle } from '~/features/billing/products'
import { db } from '~/platform/db/client.server'

type Counts = { id: string; owners: string | null } & Record<'people' | 'sites' | 'leads', bigint>

// Prisma's `_count` would group each whole table, however few organizations are asked for.
const countsOf = (ids: string[]) => db().$queryRaw<Counts[]>`
  SELECT o.value AS id,
    (SELECT group_concat(email, ', ') FROM users WHERE organization_id = o.value AND role = 'owner') AS owners,
    (SELECT count(*) FROM users WHERE organization_id = o.value) AS people,
    (SELECT count(*) FROM sites WHERE organization_id = o.value) AS sites,
    (SELECT count(*) FROM users u JOIN leads l ON l.user_id = u.id WHERE u.organization_id = o.value) AS leads
  FROM json_each(${JSON.stringify(ids)}) o`

/** Each organization as one line of the list or the CSV, newest first. */
export async function customerRows(ids: string[]) {
  const organizations = await db().organization.findMany({
    where: { id: { in: ids } },
    include: withBilling,
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
  })
  const counts = new Map((await countsOf(ids)).map((row) => [row.id, row]))
  return organizations.map((organization) => {
    const { id, name, createdAt } = organization
    const {
      name: state,
      sale,
      running: [running, second],
    } = billingState(organization)
    const { owners = null, people, sites, leads } = counts.get(id) ?? {}
    return {
      id,
      name,
      createdAt,
      owners,
      state,
      isChargedTwice: Boolean(second),
      plan: sale && productTitle(sale.product),
      cents: sale && state !== 'ended' ? sale.amountCents : null,
      provider: running?.provider ?? null,
      purchaseOrder: sale && 'purchaseOrder' in sale ? sale.purchaseOrder : null,
      next: running ? nextDate(running) : null,
      people: Number(people),
      sites: Number(sites),
      leads: Number(leads),
    }
  })
}

export type CustomerRow = Awaited<ReturnType<typeof customerRows>>[number]
