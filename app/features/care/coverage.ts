// What a site gets is worked out from the subscription each time, so the two cannot disagree.
import { plans, type ScanFrequency } from '~/content/catalog'
import { isProduct, products, type Product } from '~/features/billing/products'
import type { Transaction } from '~/platform/db/client.server'
import type { Lead, Prisma, Site } from '~/platform/db/generated/client'

export type CarePlan = { product: Product; title: string; maxSites: number; scans: ScanFrequency }

const ENTERPRISE = { maxSites: 1, scans: 'daily' } as const

/** A failed payment keeps care running, until Polar gives up on it. */
export const whereCareRuns = { status: { in: ['active', 'trialing', 'past_due'] } }

function termsOf(product: Product): CarePlan {
  const { maxSites, scans } =
    product === 'enterprise' || product === 'enterprise_accessibility' ? ENTERPRISE : plans[product]
  return { product, title: products[product].title, maxSites, scans }
}

/** The `select` that loads what `carePlanOf` needs, and the sites that are on the plan. */
const withPlan = {
  id: true,
  name: true,
  subscriptions: { where: whereCareRuns, select: { product: true } },
  sites: { where: { careSince: { not: null } }, select: { id: true, careSince: true } },
} satisfies Prisma.OrganizationSelect

export const organizationWithPlan = (tx: Transaction, id: string | null) =>
  tx.organization.findUnique({ where: { id: id ?? '' }, select: withPlan })

type PlanSite = Pick<Site, 'id' | 'careSince'>

type Organization = { subscriptions: { product: string }[]; sites: PlanSite[] }

/** Null unless a plan runs. Of two, the one with more sites counts. */
export function carePlanOf(organization: Pick<Organization, 'subscriptions'> | null) {
  const running = organization?.subscriptions.map(({ product }) => product).filter(isProduct) ?? []
  return running.map(termsOf).sort((a, b) => b.maxSites - a.maxSites)[0] ?? null
}

export const hasRoom = (organization: Organization | null) =>
  (organization?.sites.length ?? 0) < (carePlanOf(organization)?.maxSites ?? 0)

/** The `include` that makes a site a `CareSite`. */
export const withCare = {
  organization: { select: withPlan },
  lead: true,
  connection: true,
} satisfies Prisma.SiteInclude

export type CareSite = Prisma.SiteGetPayload<{ include: typeof withCare }>

export type Covered = {
  isCovered: true
  scans: ScanFrequency
  /** Set if a free trial covers it, and no plan. */
  trialEndsAt: Date | null
}

export type Gap = 'over_limit' | 'not_on_plan' | 'trial_ended' | 'plan_ended' | 'no_plan'

export type Coverage = Covered | { isCovered: false; gap: Gap }

export type CoverageFacts = PlanSite & {
  organization: Organization | null
  lead: Pick<Lead, 'trialEndsAt'> | null
}

const earliestFirst = (a: PlanSite, b: PlanSite) =>
  Number(a.careSince) - Number(b.careSince) || (a.id < b.id ? -1 : 1)

/** A plan covers the sites that were put on it first, up to its limit. */
export function coverageOf({ id, organization, lead, careSince }: CoverageFacts): Coverage {
  const plan = carePlanOf(organization)
  const place =
    organization?.sites.toSorted(earliestFirst).findIndex((site) => site.id === id) ?? -1
  if (plan && place >= 0 && place < plan.maxSites) {
    return { isCovered: true, scans: plan.scans, trialEndsAt: null }
  }
  const trialEndsAt = lead?.trialEndsAt
  if (trialEndsAt && trialEndsAt > new Date())
    return { isCovered: true, scans: 'daily', trialEndsAt }

  if (plan) {
    const isFull = place >= 0 || !hasRoom(organization)
    return { isCovered: false, gap: isFull ? 'over_limit' : 'not_on_plan' }
  }
  if (careSince) return { isCovered: false, gap: 'plan_ended' }
  return { isCovered: false, gap: trialEndsAt ? 'trial_ended' : 'no_plan' }
}
