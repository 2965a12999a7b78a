import type { SignedInUser } from '~/features/accounts/session.server'
import { carePlanOf, hasRoom, withPlan } from '~/features/care/coverage'
import { db } from '~/platform/db/client.server'
import { loadSiteRows } from '../site-rows.server'
import { loadWaitingTrial } from './waiting-trial.server'

export async function loadSites(user: SignedInUser) {
  const organization = await db().organization.findUnique({
    where: { id: user.organizationId ?? '' },
    select: withPlan,
  })
  const plan = carePlanOf(organization)
  return {
    ...(await loadSiteRows(user)),
    plan: plan && { ...plan, used: organization?.sites.length ?? 0 },
    hasRoom: hasRoom(organization),
    trial: await loadWaitingTrial(user),
    role: user.role,
    wantsAlerts: user.wantsAlerts,
  }
}

export type Sites = Awaited<ReturnType<typeof loadSites>>
