// Repeats `coverageOf` and `careStateOf` in SQL, only to order and filter. What a row says is theirs.
import { productNames } from '~/features/billing/products'
import { carePlanOf, whereCareRuns } from '~/features/care/coverage'
import { OVERDUE_DAYS, SILENT_DAYS } from '~/features/care/periods'
import { db } from '~/platform/db/client.server'
import { Prisma } from '~/platform/db/generated/client'
import { DAY, fromNow } from '~/platform/time'
import type { View } from './views'

const { sql } = Prisma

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

type Query = { organizationId?: string; view?: View; limit: number; offset?: number }

type Ranked = { id: string; critical: bigint; high: bigint; scanId: string | null }

/** Sites under care come first: an old free audit's findings are nobody's task. */
const BY_URGENCY = sql`ORDER BY is_covered DESC, critical DESC, high DESC, is_silent DESC, is_connected, url, id`

/** One page of sites, the most urgent first, each with its counts and its latest scan. */
export function rankSites({ organizationId, view, limit, offset = 0 }: Query) {
  const scope = organizationId ? sql`organization_id = ${organizationId}` : sql`TRUE`
  return db().$queryRaw<Ranked[]>`
    WITH ranked AS (
      SELECT s.id, s.url, ${openCount('critical')} AS critical, ${openCount('high')} AS high,
        s.id IN (${onPlan(scope)}) OR EXISTS (
          SELECT 1 FROM leads WHERE id = s.lead_id AND trial_ends_at > ${new Date()}) AS is_covered,
        c.site_id IS NOT NULL AS is_connected,
        c.site_id IS NOT NULL AND c.suspended_at IS NULL AND (
          c.last_seen_at < ${fromNow(-SILENT_DAYS * DAY)}
          OR c.due_at < ${fromNow(-OVERDUE_DAYS * DAY)}) AS is_silent
      FROM sites s LEFT JOIN connections c ON c.site_id = s.id AND c.ended_at IS NULL
      -- A trial's site has no organization until someone confirms the lead's email.
      WHERE ${scope} AND (s.organization_id IS NOT NULL OR c.site_id IS NOT NULL))
    SELECT id, critical, high, (
      SELECT id FROM scans WHERE site_id = page.id
      ORDER BY scanned_at DESC, created_at DESC LIMIT 1) AS scanId
    FROM (
      SELECT * FROM ranked WHERE ${view ? conditions[view] : sql`TRUE`}
      ${BY_URGENCY} LIMIT ${limit} OFFSET ${offset}) page
    ${BY_URGENCY}`
}
