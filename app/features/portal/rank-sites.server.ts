// Ranking reads every site, so SQLite hands over the few facts that it needs as JSON.
import { setImmediate } from 'node:timers/promises'
import { careStateOf, type CareState } from '~/features/care/connection-state'
import { coverageOf, whereCareRuns } from '~/features/care/coverage'
import { db } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'

const { sql } = Prisma

const ORGANIZATIONS_PER_SLICE = 50

type Times = 'careSince' | 'trialEndsAt' | 'endedAt' | 'suspendedAt' | 'lastSeenAt' | 'dueAt'

type Stored = Record<'id' | 'name', string> &
  Record<'critical' | 'high' | 'score', number> &
  Record<Times | 'movingTo', string | null>

const openCount = (severity: string) => sql`(
  SELECT count(*) FROM findings
  WHERE site_id = s.id AND closed_at IS NULL AND severity = ${severity} AND expected_at IS NULL)`

const facts = sql`json_object(
  'id', s.id, 'name', substr(url, instr(url, '//')), 'careSince', care_since, 'movingTo', moving_to,
  'trialEndsAt', (SELECT trial_ends_at FROM leads WHERE id = s.lead_id),
  'endedAt', ended_at, 'suspendedAt', suspended_at, 'lastSeenAt', last_seen_at, 'dueAt', due_at,
  'critical', ${openCount('critical')}, 'high', ${openCount('high')},
  'score', coalesce((
    SELECT score FROM scans WHERE site_id = s.id ORDER BY scanned_at DESC, created_at DESC), 100))`

type Row = { id: string; sites: string; subscriptions: string }

/** One row for each organization, since its sites share its plan's limit. */
const readOrganizations = (condition: Prisma.Sql) => db().$queryRaw<Row[]>`
  SELECT organization_id AS id, json_group_array(${facts}) AS sites, (
    SELECT json_group_array(json_object('product', product)) FROM subscriptions
    WHERE organization_id = s.organization_id AND status IN (${Prisma.join(whereCareRuns.status.in)})
  ) AS subscriptions
  FROM sites s LEFT JOIN connections c ON c.site_id = s.id WHERE ${condition}
  GROUP BY organization_id ORDER BY organization_id LIMIT ${ORGANIZATIONS_PER_SLICE}`

const dateOf = (time: string | null) => (time ? new Date(time) : null)

function connectionOf({ endedAt, suspendedAt, lastSeenAt, dueAt }: Stored) {
  if (!lastSeenAt || !dueAt) return null
  return {
    endedAt: dateOf(endedAt),
    suspendedAt: dateOf(suspendedAt),
    lastSeenAt: new Date(lastSeenAt),
    dueAt: new Date(dueAt),
  }
}

function sitesIn(row: Row) {
  const sites: Stored[] = JSON.parse(row.sites)
  const onPlan = sites.flatMap(({ id, careSince }) =>
    careSince ? { id, careSince: new Date(careSince) } : [],
  )
  const organization = { subscriptions: JSON.parse(row.subscriptions), sites: onPlan }
  return sites.map((stored) => {
    const { id, name, critical, high, score, movingTo } = stored
    const lead = { trialEndsAt: dateOf(stored.trialEndsAt) }
    const careSince = dateOf(stored.careSince)
    const site = { id, careSince, movingTo, organization, lead, connection: connectionOf(stored) }
    const isInCare = coverageOf(site).isCovered
    return { id, name, critical, high, score, isInCare, state: careStateOf(site) }
  })
}

export type RankedSite = ReturnType<typeof sitesIn>[number]

const ATTENTION: Partial<Record<CareState, number>> = {
  silent: 3,
  moving: 2,
  waiting: 1,
  disconnected: 1,
  over_limit: 1,
  plan_ended: 1,
}

/** Sites in care come first, since what is known of the others may be long out of date. */
const worstFirst = (a: RankedSite, b: RankedSite) =>
  Number(b.isInCare) - Number(a.isInCare) ||
  b.critical - a.critical ||
  b.high - a.high ||
  (ATTENTION[b.state] ?? 0) - (ATTENTION[a.state] ?? 0) ||
  a.score - b.score ||
  a.name.localeCompare(b.name) ||
  a.id.localeCompare(b.id)

/** Visitors are served between the slices. */
async function* everyOrganization() {
  // A trial's site has no organization until someone confirms the lead's email.
  yield readOrganizations(
    sql`organization_id IS NULL AND c.site_id IS NOT NULL AND ended_at IS NULL`,
  )
  let slice = await readOrganizations(sql`organization_id IS NOT NULL`)
  while (slice.length > 0) {
    yield slice
    await setImmediate()
    slice = await readOrganizations(sql`organization_id > ${slice.at(-1)?.id}`)
  }
}

export type SiteQuery = {
  /** Left out, it stands for every organization. */
  organizationId?: string
  filter?: (site: RankedSite) => boolean
  limit: number
  offset?: number
}

/** The ids of one page of sites, the worst first, and how many there are on all pages. */
export async function rankSites({ organizationId, filter, limit, offset = 0 }: SiteQuery) {
  const slices =
    organizationId === undefined
      ? everyOrganization()
      : [readOrganizations(sql`organization_id = ${organizationId}`)]
  let worst: RankedSite[] = []
  let count = 0
  for await (const slice of slices) {
    const sites = slice.flatMap(sitesIn).filter((site) => !filter || filter(site))
    count += sites.length
    worst = [...worst, ...sites].sort(worstFirst).slice(0, offset + limit)
  }
  return { ids: worst.slice(offset).map(({ id }) => id), count }
}
