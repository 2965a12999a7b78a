import type { SignedInUser } from '~/features/accounts/session.server'
import { latestScanFirst } from '~/features/audit/report/order.server'
import { leadsOf, reportsOf, sitesOf } from '~/features/ownership/access.server'
import { db } from '~/platform/db/client.server'
import { readableEmail, readableUrl } from '~/platform/readable-host.server'
import { displayUrl } from '~/platform/text'
import { formatDate, formatDateTime } from '~/platform/time'

const SHOWN = { requests: 50, sites: 100, reportsOfSite: 50 }

async function listRequests(user: SignedInUser) {
  const leads = await db().lead.findMany({
    where: leadsOf(user),
    orderBy: { createdAt: 'desc' },
    take: SHOWN.requests,
  })
  return leads.map(({ id, kind, website, company, createdAt }) => ({
    id,
    kind,
    about: website ? displayUrl(readableUrl(website)) : company,
    sent: formatDate(createdAt),
  }))
}

async function listSites(user: SignedInUser) {
  const sites = await db().site.findMany({
    where: sitesOf(user),
    orderBy: { createdAt: 'desc' },
    take: SHOWN.sites,
  })
  return Promise.all(
    sites.map(async ({ id, url }) => {
      const reports = await db().report.findMany({
        where: { siteId: id, ...reportsOf(user) },
        select: { id: true, grade: true, scannedAt: true },
        orderBy: latestScanFirst,
        take: SHOWN.reportsOfSite,
      })
      return {
        id,
        name: displayUrl(readableUrl(url)),
        reports: reports.map(({ id, grade, scannedAt }) => ({
          id,
          grade,
          made: formatDateTime(scannedAt),
        })),
      }
    }),
  )
}

export async function loadOverview(user: SignedInUser) {
  const organization = await db().organization.findUnique({
    where: { id: user.organizationId ?? '' },
  })
  return {
    email: readableEmail(user.email),
    isStaff: user.isStaff,
    hasTwoStep: Boolean(user.totpEnabledAt),
    organization: organization && { name: organization.name, role: user.role },
    sites: await listSites(user),
    siteCount: await db().site.count({ where: sitesOf(user) }),
    requests: await listRequests(user),
    requestCount: await db().lead.count({ where: leadsOf(user) }),
  }
}

export type Overview = Awaited<ReturnType<typeof loadOverview>>
