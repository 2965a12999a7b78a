import { formatPrice, type Catalog, type PlanTerms } from '../../../app/content/plan'
import { sentenceCase } from '../../../app/platform/text'
import { yesOrNo } from './fields'
import { fillIn, type Placeholders } from './placeholders'
import { plansSchema, type WrittenPlan } from './plans-schema'
import { readYaml } from './read-yaml'

type MistakeAt = (path: PropertyKey[], reason: string) => Error

const factsOf = ({ name, price, websites, scans, response_hours }: WrittenPlan) => ({
  name,
  price: formatPrice(price),
  websites,
  scans: sentenceCase(scans),
  response_hours,
})

function toPlan(written: WrittenPlan, mistakeAt: MistakeAt): PlanTerms<string> {
  const filled = (text: string, ...path: PropertyKey[]) =>
    fillIn(text, factsOf(written), (reason) => mistakeAt(path, `is wrong: ${reason}`))
  return {
    id: written.id,
    title: written.name,
    description: filled(written.description, 'description'),
    cents: written.price,
    maxSites: written.websites,
    scans: written.scans,
    responseHours: written.response_hours,
    isPopular: written.popular ?? false,
    isOnSale: written.on_sale ?? true,
    features: written.features.flatMap(({ text }, at) =>
      text ? filled(text, 'features', at) : [],
    ),
    highlights: written.highlights.map((text, at) => filled(text, 'highlights', at)),
    rows: written.features.flatMap(({ row, value }, at) =>
      row
        ? [
            [
              filled(row, 'features', at),
              yesOrNo.safeParse(value ?? 'yes').data ?? filled(value ?? '', 'features', at),
            ],
          ]
        : [],
    ),
  }
}

const prefixed = (prefix: string, values: Placeholders) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`${prefix}.${name}`, value]))

/** What is sold, and the figures of it that pages, guides and the FAQ may quote. */
export function readPlans(file: string) {
  const { value, mistakeAt } = readYaml(file, plansSchema)
  const { free_trial_days, plans, enterprise, add_on } = value
  const catalog: Catalog<string> = {
    freeTrialDays: free_trial_days,
    enterpriseTrialDays: enterprise.trial_days,
    plans: plans.map((plan, index) =>
      toPlan(plan, (path, reason) => mistakeAt(['plans', index, ...path], reason)),
    ),
    enterprise: {
      care: {
        title: enterprise.name,
        cents: enterprise.price,
        formerCents: enterprise.former_price,
      },
      accessibility: { title: add_on.name, cents: add_on.price, offerCents: add_on.offer_price },
    },
  }
  const placeholders: Placeholders = Object.assign(
    { free_trial_days },
    ...plans
      .filter(({ on_sale }) => on_sale !== false)
      .map((plan) => prefixed(plan.id, factsOf(plan))),
    prefixed('enterprise', {
      name: enterprise.name,
      price: formatPrice(enterprise.price),
      trial_days: enterprise.trial_days,
    }),
    prefixed('add_on', { name: add_on.name, price: formatPrice(add_on.price) }),
  )
  return { catalog, placeholders }
}
