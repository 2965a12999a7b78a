import { SEVERITIES } from '~/features/audit/rules/rule'
import { evidenceVersion } from '~/features/care/findings/expected.server'
import { findingIn } from '~/features/care/findings/ledger'
import { db } from '~/platform/db/client.server'
import type { Prisma } from '~/platform/db/generated/client'
import { readableEmail } from '~/platform/readable-host.server'
import { formatDate } from '~/platform/time'
import { nameFor, pathFor, requireSite, type Viewer } from '../viewer.server'

const FIXED_SHOWN = 20

const withMarker = { expectedBy: { select: { email: true } } } satisfies Prisma.FindingRecordInclude

type Row = Prisma.FindingRecordGetPayload<{ include: typeof withMarker }>

function markerOf({ isStaff }: Viewer, { expectedBy, isExpectedByStaff }: Row) {
  if (isExpectedByStaff && !(isStaff && expectedBy)) return 'our staff'
  if (!expectedBy) return 'a former member'
  return isStaff ? expectedBy.email : readableEmail(expectedBy.email)
}

function openFinding(viewer: Viewer, row: Row) {
  const finding = findingIn(row)
  const { id, openedAt, expectedAt, expectedReason: reason } = row
  return (
    finding && {
      id,
      finding,
      opened: formatDate(openedAt),
      // A mark with no date is one that new evidence has ended.
      mark: reason
        ? { reason, by: markerOf(viewer, row), on: expectedAt && formatDate(expectedAt) }
        : null,
    }
  )
}

export type OpenRow = NonNullable<ReturnType<typeof openFinding>>

const rankOf = ({ finding }: OpenRow) => SEVERITIES.indexOf(finding.severity)

export async function loadFindings(viewer: Viewer, siteId: string) {
  const open = await db().findingRecord.findMany({
    where: { siteId, closedAt: null },
    include: withMarker,
    orderBy: [{ openedAt: 'desc' }, { id: 'asc' }],
  })
  const fixed = await db().findingRecord.findMany({
    where: { siteId, closedAt: { not: null }, isFixed: true },
    orderBy: { closedAt: 'desc' },
    take: FIXED_SHOWN,
  })
  return {
    open: open
      .flatMap((row) => openFinding(viewer, row) ?? [])
      .sort((a, b) => rankOf(a) - rankOf(b)),
    fixed: fixed.map(({ id, title, severity, openedAt, closedAt }) => ({
      id,
      title,
      severity: SEVERITIES.find((one) => one === severity) ?? 'low',
      opened: formatDate(openedAt),
      closed: formatDate(closedAt ?? openedAt),
    })),
  }
}

export type Findings = Awaited<ReturnType<typeof loadFindings>>

/** For the page that marks one. `row` is null once the finding has closed. */
export async function loadFinding(viewer: Viewer, siteId: string, id: string) {
  const site = await requireSite(db(), viewer, siteId)
  const row = await db().findingRecord.findFirst({ where: { id, siteId }, include: withMarker })
  if (!row) throw new Response('There is no such finding.', { status: 404 })
  return {
    site: { name: nameFor(viewer, site.url), url: site.url, path: pathFor(viewer, siteId) },
    title: row.title,
    row: openFinding(viewer, row),
    version: evidenceVersion(row),
  }
}

export type FindingToMark = Awaited<ReturnType<typeof loadFinding>>
