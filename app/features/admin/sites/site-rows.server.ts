import type { Score } from '~/features/audit/report/report'
import { careStateOf } from '~/features/care/connection-state'
import { carePlanOf, coverageOf, withCare, type CareSite } from '~/features/care/coverage'
import { countUrgent, expectedNote, URGENT } from '~/features/care/findings/ledger'
import { nameOf } from '~/features/care/site-url'
import { db } from '~/platform/db/client.server'
import type { ScanRecord } from '~/platform/db/generated/client'
import { ageOf } from '../display-status'
import { rankSites } from './rank-sites.server'

type Owned = { organization: { name: string } | null; lead: { email: string } | null }

export const customerName = ({ organization, lead }: Owned) =>
  organization?.name ?? lead?.email ?? 'No customer'

function planOf(site: CareSite) {
  const coverage = coverageOf(site)
  if (coverage.isCovered && coverage.trialEndsAt) return 'Free trial'
  return carePlanOf(site.organization)?.title ?? null
}

const scanOf = ({ grade, score, reportId, scannedAt }: ScanRecord) => ({
  score: score === null ? null : ({ letter: grade, points: score } as Score),
  reportId,
  age: ageOf(scannedAt),
})

/** Sites as lines of a list, the most urgent first. */
export async function siteRows(query: Parameters<typeof rankSites>[0]) {
  const ranked = await rankSites(query)
  const sites = await db().site.findMany({
    where: { id: { in: ranked.map(({ id }) => id) } },
    include: {
      ...withCare,
      findings: {
        where: { closedAt: null, severity: { in: URGENT }, expectedAt: { not: null } },
        select: { severity: true },
      },
    },
  })
  const scans = await db().scanRecord.findMany({
    where: { id: { in: ranked.flatMap(({ scanId }) => scanId ?? []) } },
  })
  return ranked.flatMap(({ id, critical, high, scanId }) => {
    const site = sites.find((one) => one.id === id)
    const scan = scans.find((one) => one.id === scanId)
    if (!site) return []
    return {
      id,
      name: nameOf(site),
      customer: customerName(site),
      plan: planOf(site),
      state: careStateOf(site),
      critical: Number(critical),
      high: Number(high),
      expectedNote: expectedNote(countUrgent(site.findings)),
      scan: scan ? scanOf(scan) : null,
    }
  })
}

export type SiteRow = Awaited<ReturnType<typeof siteRows>>[number]
