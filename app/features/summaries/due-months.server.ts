import { whereCareRuns } from '~/features/care/coverage'
import { db } from '~/platform/db/client.server'
import { endOf, monthOf, monthsSince } from './month'

/** The `select` that loads what `dueMonths` needs. */
export const withCareHistory = {
  id: true,
  name: true,
  createdAt: true,
  subscriptions: { select: { status: true, createdAt: true }, orderBy: { createdAt: 'asc' } },
  summaries: { select: { month: true }, orderBy: { month: 'desc' }, take: 1 },
} as const

export type Customer = {
  id: string
  name: string
  subscriptions: { status: string; createdAt: Date }[]
  summaries: { month: string }[]
}

export type DueMonth = { month: string; sites: { id: string; url: string }[] }

/**
 * The months under care since the last kept summary, the current one included, with their sites.
 * Nothing records when a plan ended or a site left it, so a scheduled scan stands as proof of care.
 */
export async function dueMonths({ id, subscriptions, summaries }: Customer): Promise<DueMonth[]> {
  const [first, latest] = [subscriptions[0], summaries[0]]
  if (!first) return []
  const since = latest ? endOf(latest.month) : first.createdAt
  const sites = await db().site.findMany({
    where: { organizationId: id },
    select: {
      id: true,
      url: true,
      careSince: true,
      scans: {
        where: { isScheduled: true, scannedAt: { gte: since } },
        select: { scannedAt: true },
      },
    },
  })
  const running = subscriptions.find(({ status }) => whereCareRuns.status.in.includes(status))

  return monthsSince(since).flatMap((month) => {
    const end = endOf(month)
    const scanned = sites.filter(({ scans }) => scans.some((it) => monthOf(it.scannedAt) === month))
    const hadPlan = scanned.length > 0 || (running && running.createdAt < end)
    const covered = sites.filter(
      (site) => scanned.includes(site) || (site.careSince && site.careSince < end),
    )
    return hadPlan && covered.length > 0 ? { month, sites: covered } : []
  })
}
