import { leadsOwnedBy } from '~/features/accounts/owned-leads.server'
import type { SignedInUser } from '~/features/accounts/session.server'
import { db } from '~/platform/db/client.server'
import { displayUrl } from '~/platform/text'
import { formatDate, formatDateTime } from '~/platform/time'

const SHOWN = 50

export const countRequests = (user: SignedInUser) => db().lead.count({ where: leadsOwnedBy(user) })

async function listRequests(user: SignedInUser) {
  const leads = await db().lead.findMany({
    where: leadsOwnedBy(user),
    orderBy: { createdAt: 'desc' },
    take: SHOWN,
    include: { reports: { omit: { content: true }, orderBy: { createdAt: 'desc' } } },
  })
  return leads.map(({ id, kind, website, company, createdAt, reports }) => ({
    id,
    kind,
    about: website ? displayUrl(website) : company,
    sent: formatDate(createdAt),
    reports: reports.map(({ id, grade, createdAt }) => ({
      id,
      grade,
      made: formatDateTime(createdAt),
    })),
  }))
}

export async function loadOverview(user: SignedInUser) {
  return {
    email: user.email,
    isStaff: user.isStaff,
    hasTwoStep: Boolean(user.totpEnabledAt),
    requests: await listRequests(user),
    requestCount: await countRequests(user),
  }
}

export type Overview = Awaited<ReturnType<typeof loadOverview>>
