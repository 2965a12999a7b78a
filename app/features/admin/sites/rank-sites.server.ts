// Repeats `coverageOf` and `careStateOf` in SQL, only to order and filter. What a row says is theirs.
import { setImmediate } from 'node:timers/promises'
import { productNames } from '~/features/billing/products'
import { carePlanOf, whereCareRuns } from '~/features/care/coverage'
import { OVERDUE_DAYS, SILENT_DAYS } from '~/features/care/scan-schedule'
import { db } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'
import { DAY, fromNow } from '~/platform/time'
import type { View } from './views'

const { sql } = Prisma

const SITES_PER_SLICE = 500

const conditions: Record<View, Prisma.Sql> = {
  urgent: sql`is_covered AND critical + high > 0`,
  silent: sql`is_covered AND is_silent`,
  unconnected: sql`is_covered AND NOT is_connected`,
  uncovered: sql`NOT is_covered`,
}

const placesByProduct = () =>
  productNames.map(
    (product) =>
      sql`WHEN ${product} THEN ${carePlanOf({ subscriptions: [{ product }] })?.maxSites}`,
  )

/** The ids of the sites that have one of their plan's places. */
const onPlan = (scope: Prisma.Sql) => sql`
  SELECT id FROM (
    SELECT id, organization_id,
      row_number() OVER (PARTITION BY organization_id ORDER BY care_since, id) AS place
    FROM sites WHERE ${scope} AND care_since IS NOT NULL)
  JOIN (
    SELECT organization_id, max(CASE product ${Prisma.join(placesByProduct(), ' ')} END) AS places
    FROM subscriptions WHERE ${scope} AND +status IN (${Prisma.join(whereCareRuns.status.in)})
    GROUP BY organization_id) USING (organization_id)
  WHERE place <= places`

const openCount = (severity: string) => sql`(
  SELECT count(*) FROM findings
  WHERE site_id = s.id AND closed_at IS NULL AND severity = ${severity} AND expected_at IS NULL)`

const ofLastScan = (column: Prisma.Sql, siteId: Prisma.Sql) => sql`(
  SELECT ${column} FROM scans WHERE site_id = ${siteId}
  ORDER BY scanned_at DESC, created_at DESC LIMIT 1)`

type Ranked = { id: string; rank: string; critical: bigint; high: bigint; scanId: string | null }

/** Text that sorts by urgency. Sites under care come first: an old audit is nobody's task. */
const RANK = sql`printf('%d %05d %05d %d %d %d %03d %s %s',
  NOT is_covered, 99999 - critical, 99999 - high, NOT is_silent, NOT is_moving, is_connected,
  coalesce(${ofLastScan(sql`score`, sql`facts.id`)}, 100), url, id)`

/** The most urgent sites of the organizations that `scope` names. */
const mostUrgent = (scope: Prisma.Sql, view: View | undefined, limit: number) =>
  db().$queryRaw<Ranked[]>`
    WITH facts AS MATERIALIZED (
      SELECT s.id, s.url, ${openCount('critical')} AS critical, ${openCount('high')} AS high,
        s.id IN (${onPlan(scope)}) OR EXISTS (
          SELECT 1 FROM leads WHERE id = s.lead_id AND trial_ends_at > ${new Date()}) AS is_covered,
        c.site_id IS NOT NULL AS is_connected, s.moving_to IS NOT NULL AS is_moving,
        c.site_id IS NOT NULL AND c.suspended_at IS NULL AND (
          c.last_seen_at < ${fromNow(-SILENT_DAYS * DAY)}
          OR c.due_at < ${fromNow(-OVERDUE_DAYS * DAY)}) AS is_silent
      FROM sites s LEFT JOIN connections c ON c.site_id = s.id AND c.ended_at IS NULL
      WHERE ${scope} AND (s.organization_id IS NOT NULL OR c.site_id IS NOT NULL))
    SELECT *, ${ofLastScan(sql`id`, sql`best.id`)} AS scanId
    FROM (
      SELECT id, critical, high, ${RANK} AS rank FROM facts
      WHERE ${view ? conditions[view] : sql`TRUE`} ORDER BY rank LIMIT ${limit}) best`

/** Scopes that together hold every site. None splits an organization, whose sites share places. */
async function* everyScope(): AsyncGenerator<Prisma.Sql, void, void> {
  // A trial's site has no organization until someone confirms the lead's email.
  yield sql`organization_id IS NULL`
  for (let after = ''; ;) {
    const [last] = await db().$queryRaw<{ id: string }[]>`
      SELECT organization_id AS id FROM sites WHERE organization_id > ${after}
      ORDER BY organization_id LIMIT 1 OFFSET ${SITES_PER_SLICE - 1}`
    if (!last) return yield sql`organization_id > ${after}`
    yield sql`organization_id > ${after} AND organization_id <= ${last.id}`
    after = last.id
  }
}

type Query = { organizationId?: string; view?: View; limit: number; offset?: number }

/** One page of sites, the most urgent first. Visitors are served between the slices. */
export async function rankSites({ organizationId, view, limit, offset = 0 }: Query) {
  const scopes = organizationId ? [sql`organization_id = ${organizationId}`] : everyScope()
  let best: Ranked[] = []
  for await (const scope of scopes) {
    best = [...best, ...(await mostUrgent(scope, view, offset + limit))]
      .sort((a, b) => (a.rank < b.rank ? -1 : 1))
      .slice(0, offset + limit)
    await setImmediate()
  }
  return best.slice(offset)
}
