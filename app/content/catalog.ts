// Every price on a page, in a mail or at checkout comes through here, from `owner/plans.yaml`.
import { formatList } from '~/platform/text'
import catalog from '../generated/catalog'

export { formatPrice, type ScanFrequency } from './plan'

export const FREE_TRIAL_DAYS = catalog.freeTrialDays
export const ENTERPRISE_TRIAL_DAYS = catalog.enterpriseTrialDays

export type Plan = (typeof catalog.plans)[number]

export type PlanId = Plan['id']

/** Days from one scheduled scan to the next. Every calendar month holds a "monthly" one. */
export const SCAN_DAYS = { daily: 1, weekly: 7, monthly: 28 }

export const plans = Object.fromEntries(catalog.plans.map((plan) => [plan.id, plan])) as Record<
  PlanId,
  Plan
>

/** Also finds one that is no longer sold, which a stored order or subscription may name. */
export const findPlan = (id: string | undefined) => catalog.plans.find((plan) => plan.id === id)

/** The plans on sale, lowest first. The build refuses a catalog that has none. */
export const planList = catalog.plans.filter(({ isOnSale }) => isOnSale) as [Plan, ...Plan[]]

export const planIds = planList.map(({ id }) => id)

/** A plan includes the features of the one below it, so each list of them starts by saying so. */
export function inheritedBy(id: PlanId) {
  const lower = planList[planIds.indexOf(id) - 1]
  return lower ? [`Everything in ${lower.title}`] : []
}

/** Four prices do not fit side by side, so four plans make a square. */
export const PLAN_COLUMNS = planList.length === 3 ? 'lg:grid-cols-3' : 'lg:grid-cols-2'

export const websitesOf = ({ maxSites }: Plan) =>
  maxSites === 1 ? '1 website' : `Up to ${maxSites} websites`

/** The titles of the plans on sale, joined by "and" or by "or". */
export const planTitles = (word: 'and' | 'or') =>
  formatList(
    planList.map(({ title }) => title),
    word,
  )

export const { enterprise } = catalog

export const isOfferOpen = (deadline: string, now = new Date()) => now < new Date(deadline)

/** The add-on costs its offer price until OFFER_DEADLINE, wherever it is shown or sold. */
export const accessibilityCents = (deadline: string, now = new Date()) =>
  enterprise.accessibility[isOfferOpen(deadline, now) ? 'offerCents' : 'cents']
