import { kinds } from '~/features/leads/kinds'
import { customerMessages, hasStatus } from '~/features/leads/lead-status.server'
import { db } from '~/platform/db/client.server'
import { Prisma, type LeadKind } from '~/platform/db/generated/client'
import { DAY, dayOf } from '~/platform/time'
import { choiceParam, dayParam } from '../query.server'

const WEEK = 7 * DAY
const WEEKS = 12
const CAMPAIGNS = 20

const stages = ['received', 'answered', 'won', 'lost', 'scanned', 'checkouts', 'paid'] as const

export type Counts = Record<(typeof stages)[number], number>

type Sums = Record<keyof Counts, bigint>

type Cell = Sums & { kind: LeadKind; week: bigint; isAttributed: bigint }

type Campaign = Sums & { source: string | null; campaign: string | null }

const mondayOf = (time: number) =>
  Date.parse(dayOf(time)) - ((new Date(time).getUTCDay() + 6) % 7) * DAY

const sums = Prisma.sql`
  count(*) AS received, sum(NOT is_new) AS answered, sum(is_won) AS won, sum(is_lost) AS lost,
  sum(has_scan) AS scanned, sum(has_checkout) AS checkouts, sum(is_paid) AS paid`

/** A customer's message asks for support, and is no lead to be won. */
const leadsBetween = (start: Date, end: Date) => Prisma.sql`
  SELECT kind, created_at,
    ${hasStatus('new')} AS is_new, ${hasStatus('won')} AS is_won, ${hasStatus('lost')} AS is_lost,
    lower(coalesce(utm_source, referrer_host)) AS source, lower(utm_campaign) AS campaign,
    id IN (SELECT lead_id FROM reports WHERE lead_id IS NOT NULL) AS has_scan,
    id IN (SELECT lead_id FROM checkouts WHERE lead_id IS NOT NULL) AS has_checkout,
    paid_at IS NOT NULL AS is_paid
  FROM leads l WHERE flagged = 0 AND created_at >= ${start} AND created_at < ${end}
    AND id NOT IN (${customerMessages})`

const isAttributed = Prisma.sql`coalesce(source, campaign) IS NOT NULL`

/** A lead counts in the week that it came in, with whatever has become of it since. */
const countCells = (start: Date, end: Date) => db().$queryRaw<Cell[]>`
  SELECT kind, (unixepoch(created_at) - unixepoch(${start})) / 604800 AS week,
    ${isAttributed} AS isAttributed, ${sums}
  FROM (${leadsBetween(start, end)}) GROUP BY 1, 2, 3`

/** Anyone can make up tags, so the list is bounded, and what has won comes first. */
const countCampaigns = (start: Date, end: Date, kind?: LeadKind) => db().$queryRaw<Campaign[]>`
  SELECT source, campaign, ${sums} FROM (${leadsBetween(start, end)})
  WHERE ${isAttributed} AND kind = coalesce(${kind ?? null}, kind)
  GROUP BY 1, 2 ORDER BY won DESC, received DESC, 1, 2 LIMIT ${CAMPAIGNS}`

const countsFrom = (count: (stage: keyof Counts) => number) =>
  Object.fromEntries(stages.map((stage) => [stage, count(stage)])) as Counts

const total = (rows: Sums[]) =>
  countsFrom((stage) => rows.reduce((sum, row) => sum + Number(row[stage]), 0))

/** With the last two rows, they add up to the cells. */
function campaignRows(campaigns: Campaign[], cells: Cell[]) {
  const [listed, known] = [total(campaigns), total(cells.filter((cell) => cell.isAttributed))]
  const others = countsFrom((stage) => known[stage] - listed[stage])
  return [
    ...campaigns.map((row) => ({
      label: [row.source, row.campaign].filter(Boolean).join(' / '),
      ...total([row]),
    })),
    ...(others.received > 0 ? [{ label: 'All others', ...others }] : []),
    { label: 'Direct or unknown', ...total(cells.filter((cell) => !cell.isAttributed)) },
  ]
}

export async function loadFunnel(request: Request) {
  const source = choiceParam(request, 'source', kinds)
  const until = dayParam(request, 'until')
  const end = mondayOf(until ? Date.parse(until) : Date.now()) + WEEK
  const start = end - WEEKS * WEEK

  const cells = await countCells(new Date(start), new Date(end))
  const chosen = cells.filter(({ kind }) => !source || kind === source)
  const campaigns = await countCampaigns(new Date(start), new Date(end), source)
  const earlier = await db().lead.findFirst({
    where: { flagged: false, createdAt: { lt: new Date(start) } },
    orderBy: { createdAt: 'desc' },
    select: { id: true },
  })
  return {
    source: source ?? null,
    until: until ?? null,
    first: dayOf(start),
    last: dayOf(end - 1),
    earlier: earlier && dayOf(start - 1),
    later: end <= Date.now() ? dayOf(end + WEEKS * WEEK - 1) : null,
    total: total(chosen),
    sources: kinds.map((kind) => ({ kind, ...total(cells.filter((cell) => cell.kind === kind)) })),
    campaigns: campaignRows(campaigns, chosen),
    weeks: Array.from({ length: WEEKS }, (_, index) => ({
      monday: dayOf(start + index * WEEK),
      ...total(chosen.filter(({ week }) => Number(week) === index)),
    })),
  }
}

export type Funnel = Awaited<ReturnType<typeof loadFunnel>>
