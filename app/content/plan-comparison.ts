import { plural, sentenceCase } from '~/platform/text'
import { formatPrice, type PlanTerms } from './plan'

type Row = [feature: string, values: (string | boolean)[]]

/** One value for each plan on sale, lowest first. True and false read as included or not. */
export function comparePlans(all: PlanTerms<string>[]): Row[] {
  const plans = all.filter(({ isOnSale }) => isOnSale)
  // A plan that does not mention a feature has it as the plan below does, on sale or not.
  const included = plans.map(
    (plan) => new Map(all.slice(0, all.indexOf(plan) + 1).flatMap(({ rows }) => rows)),
  )
  const features = [...(included.at(-1)?.keys() ?? [])]
  return [
    ['Price a month', plans.map(({ cents }) => formatPrice(cents))],
    ['Websites', plans.map(({ maxSites }) => (maxSites === 1 ? '1' : `Up to ${maxSites}`))],
    ['Security scans', plans.map(({ scans }) => sentenceCase(scans))],
    ['Response time', plans.map(({ responseHours }) => plural(responseHours, 'hour'))],
    ...features.map((feature): Row => [feature, included.map((has) => has.get(feature) ?? false)]),
  ]
}
