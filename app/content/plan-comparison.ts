import { plural, sentenceCase } from '~/platform/text'
import { formatPrice, type PlanTerms } from './plan'

type Row = [feature: string, values: (string | boolean)[]]

/** One value for each plan, lowest first. True and false read as included or not. */
export function comparePlans(plans: PlanTerms<string>[]): Row[] {
  const features = new Set(plans.flatMap(({ rows }) => rows.map(([feature]) => feature)))
  // A plan that does not mention a feature has it as the plan below does.
  const valueAt = (feature: string, index: number) =>
    plans
      .slice(0, index + 1)
      .flatMap(({ rows }) => rows)
      .findLast(([name]) => name === feature)?.[1] ?? false
  return [
    ['Price a month', plans.map(({ cents }) => formatPrice(cents))],
    ['Websites', plans.map(({ maxSites }) => (maxSites === 1 ? '1' : `Up to ${maxSites}`))],
    ['Security scans', plans.map(({ scans }) => sentenceCase(scans))],
    ['Response time', plans.map(({ responseHours }) => plural(responseHours, 'hour'))],
    ...[...features].map((feature): Row => [feature, plans.map((_, at) => valueAt(feature, at))]),
  ]
}
