import type { SignedInUser } from '~/features/accounts/session.server'
import { carePlanOf, organizationWithPlan } from '~/features/care/coverage'
import { leadsOf } from '~/features/organizations/access.server'
import { db } from '~/platform/db/client.server'
import { readableEmail, readableUrl } from '~/platform/readable-host.server'
import { displayUrl } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { listSites } from '../site-rows.server'

const SHOWN = { requests: 50, sites: 10 }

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

export async function loadOverview(user: SignedInUser) {
  const organization = await organizationWithPlan(db(), user.organizationId)
  const sites = await listSites({ user, isStaff: false }, { limit: SHOWN.sites })
  return {
    email: readableEmail(user.email),
    isStaff: user.isStaff,
    hasTwoStep: Boolean(user.totpEnabledAt),
    organization: organization && { name: organization.name, role: user.role },
    hasPlan: Boolean(carePlanOf(organization)),
    sites: sites.rows,
    siteCount: sites.count,
    requests: await listRequests(user),
    requestCount: await db().lead.count({ where: leadsOf(user) }),
  }
}

export type Overview = Awaited<ReturnType<typeof loadOverview>>
