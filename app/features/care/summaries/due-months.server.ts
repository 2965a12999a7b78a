import { db } from '~/platform/db/client.server'
import type { Connection, Prisma, ScanRecord } from '~/platform/db/generated/client'
import { whereCareRuns } from '../coverage'
import { endOf, monthOf, monthsSince } from './month'

/** The `select` that loads what `dueMonths` needs. */
export const withCareHistory = {
  id: true,
  name: true,
  createdAt: true,
  subscriptions: { select: { status: true, createdAt: true }, orderBy: { createdAt: 'asc' } },
  summaries: { select: { month: true, broughtFrom: true }, orderBy: { month: 'desc' } },
} as const

export type Customer = Prisma.OrganizationGetPayload<{ select: typeof withCareHistory }>

export type DueMonth = { month: string; sites: { id: string; url: string }[] }

type Scan = Pick<ScanRecord, 'isScheduled' | 'scannedAt' | 'createdAt'>

/** A scan by hand is one if the site was connected by that month's end, and had not yet been cut off. */
function isProofOfCare({ isScheduled, scannedAt, createdAt }: Scan, connection: Connection | null) {
  if (isScheduled) return true
  if (!connection || connection.createdAt >= endOf(monthOf(scannedAt))) return false
  const until = connection.suspendedAt ?? connection.endedAt
  return !until || createdAt <= until
}

/**
 * The months under care since the last kept summary, the current one included, with their sites.
 * Nothing records when a plan ended or a site left it, so its scans stand as proof of care.
 */
export async function dueMonths({ id, subscriptions, summaries }: Customer): Promise<DueMonth[]> {
  const [first] = subscriptions
  if (!first) return []
  const after = (kept?: { month: string }) => (kept ? endOf(kept.month) : first.createdAt)
  // A colleague's summary accounts for the scans that they brought, and for no month of this team's.
  const since = after(summaries.find(({ broughtFrom }) => !broughtFrom))
  const sites = await db().site.findMany({
    where: { organizationId: id },
    select: {
      id: true,
      url: true,
      careSince: true,
      connection: true,
      scans: {
        where: { scannedAt: { gte: after(summaries[0]) } },
        select: { isScheduled: true, scannedAt: true, createdAt: true },
      },
    },
  })
  const running = subscriptions.find(({ status }) => whereCareRuns.status.in.includes(status))

  return monthsSince(since).flatMap((month) => {
    const end = endOf(month)
    const scanned = sites.filter(({ scans, connection }) =>
      scans.some((it) => monthOf(it.scannedAt) === month && isProofOfCare(it, connection)),
    )
    const hadPlan = scanned.length > 0 || (running && running.createdAt < end)
    const covered = sites.filter(
      (site) => scanned.includes(site) || (site.careSince && site.careSince < end),
    )
    return hadPlan && covered.length > 0 ? { month, sites: covered } : []
  })
}
