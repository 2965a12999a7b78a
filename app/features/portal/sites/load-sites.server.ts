import type { SignedInUser } from '~/features/accounts/session.server'
import { carePlanOf, hasRoom, organizationWithPlan } from '~/features/care/coverage'
import { offerPlugin } from '~/features/care/plugin/offer-plugin.server'
import { leadsOf, type Actor } from '~/features/organizations/access.server'
import { DOWNLOAD_DAYS } from '~/features/organizations/token-lifetimes'
import { db } from '~/platform/db/client.server'
import { readableUrl } from '~/platform/readable-host.server'
import { displayUrl } from '~/platform/text'
import { DAY, formatDate, fromNow } from '~/platform/time'
import { listSites } from '../site-rows.server'

const MAX_SITES = 100

/** A trial has no site until its plugin calls. It is offered for as long as its mailed link works. */
async function loadWaitingTrial(user: Actor) {
  const lead = await db().lead.findFirst({
    where: {
      ...leadsOf(user),
      kind: 'trial',
      flagged: false,
      createdAt: { gt: fromNow(-DOWNLOAD_DAYS * DAY) },
    },
    include: { sites: { select: { id: true }, take: 1 } },
    orderBy: { createdAt: 'desc' },
  })
  if (!lead || lead.trialEndsAt || lead.sites.length > 0) return null
  return {
    website: lead.website && displayUrl(readableUrl(lead.website)),
    requested: formatDate(lead.createdAt),
    offer: await offerPlugin(lead.id, user.id),
  }
}

export async function loadSites(user: SignedInUser) {
  const organization = await organizationWithPlan(db(), user.organizationId)
  const plan = carePlanOf(organization)
  return {
    ...(await listSites({ user, isStaff: false }, { limit: MAX_SITES, withTrend: true })),
    plan: plan && { ...plan, used: organization?.sites.length ?? 0 },
    hasRoom: hasRoom(organization),
    trial: await loadWaitingTrial(user),
    role: user.role,
    wantsAlerts: user.wantsAlerts,
  }
}

export type Sites = Awaited<ReturnType<typeof loadSites>>
