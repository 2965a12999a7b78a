// Ranking reads every site, so SQLite hands over the few facts that it needs as JSON.
import { setImmediate } from 'node:timers/promises'
import { careStateOf, type CareFacts, type CareState } from '~/features/care/connection-state'
import { coverageOf, whereCareRuns } from '~/features/care/coverage'
import { db } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'

const { sql } = Prisma

const ORGANIZATIONS_PER_SLICE = 50

type Facts = Omit<CareFacts, 'organization'> &
  Record<'critical' | 'high' | 'score', number> & { name: string }

const openCount = (severity: string) => sql`(
  SELECT count(*) FROM findings
  WHERE site_id = s.id AND closed_at IS NULL AND severity = ${severity} AND expected_at IS NULL)`

const facts = sql`json_object(
  'id', s.id, 'name', substr(url, instr(url, '//')), 'careSince', care_since, 'movingTo', moving_to,
  'lead', json_object('trialEndsAt', (SELECT trial_ends_at FROM leads WHERE id = s.lead_id)),
  'connection', iif(c.site_id IS NULL, NULL, json_object(
    'endedAt', ended_at, 'suspendedAt', suspended_at, 'lastSeenAt', last_seen_at, 'dueAt', due_at)),
  'critical', ${openCount('critical')}, 'high', ${openCount('high')},
  'score', coalesce((
    SELECT score FROM scans WHERE site_id = s.id ORDER BY scanned_at DESC, created_at DESC), 100))`

const reviveDates = (key: string, value: unknown) =>
  typeof value === 'string' && /(At|Since)$/.test(key) ? new Date(value) : value

type Row = { id: string; sites: string; subscriptions: string }

/** One row for each organization, since its sites share its plan's limit. */
const readOrganizations = (condition: Prisma.Sql) => db().$queryRaw<Row[]>`
  SELECT organization_id AS id, json_group_array(${facts}) AS sites, (
    SELECT json_group_array(json_object('product', product)) FROM subscriptions
    WHERE organization_id = s.organization_id AND status IN (${Prisma.join(whereCareRuns.status.in)})
  ) AS subscriptions
  FROM sites s LEFT JOIN connections c ON c.site_id = s.id WHERE ${condition}
  GROUP BY organization_id ORDER BY organization_id LIMIT ${ORGANIZATIONS_PER_SLICE}`

function sitesIn(row: Row) {
  const sites: Facts[] = JSON.parse(row.sites, reviveDates)
  const onPlan = sites.filter(({ careSince }) => careSince)
  const organization = { subscriptions: JSON.parse(row.subscriptions), sites: onPlan }
  return sites.map((stored) => {
    const site = { ...stored, organization }
    return { ...site, isInCare: coverageOf(site).isCovered, state: careStateOf(site) }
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
