import * as z from 'zod'
import { scanFrequencies } from '../../../app/content/plan'
import { line, optional, price, wholeNumber, yesOrNo } from './fields'

const MAX_ON_SALE = 4

/** Stored orders and the POLAR_PRODUCT_ settings name these. */
const RELEASED_IDS = ['guardian', 'sentinel', 'fortress']

const feature = z.preprocess(
  (given) => (typeof given === 'string' ? { text: given, row: given } : given),
  z
    .strictObject({
      text: optional(line(100)),
      row: optional(line(100)),
      value: optional(line(40)),
    })
    .refine(({ row, value }) => row || !value, { path: ['value'], error: 'needs a row' })
    .refine(({ text, row }) => text || row, { error: 'has an item with no text and no row' }),
)

const plan = z.strictObject({
  id: z.string().regex(/^(?!enterprise)[a-z][a-z0-9]{1,19}$/, {
    error: 'must be one word in lower case, which does not start with "enterprise"',
  }),
  name: line(30),
  description: line(100),
  price,
  websites: wholeNumber(100),
  scans: z.string().toLowerCase().pipe(z.enum(scanFrequencies)),
  response_hours: wholeNumber(168),
  popular: optional(yesOrNo),
  on_sale: optional(yesOrNo),
  features: z.array(feature).min(1),
  highlights: z.array(line(100)).min(1),
})

export type WrittenPlan = z.output<typeof plan>

function checkTogether(plans: WrittenPlan[], context: z.RefinementCtx) {
  const refuse = (message: string, ...path: PropertyKey[]) =>
    context.addIssue({ code: 'custom', message, path })

  plans.forEach((one, index) => {
    const earlier = plans.slice(0, index)
    for (const key of ['id', 'name', 'popular'] as const) {
      if (one[key] && earlier.some((other) => other[key] === one[key])) {
        refuse('is the same in an earlier plan', index, key)
      }
    }
  })
  const gone = RELEASED_IDS.find((id) => !plans.some((one) => one.id === id))
  if (gone) refuse(`must keep the id ${gone}. Change its name, or give it on_sale: false`)
  const onSale = plans.filter(({ on_sale }) => on_sale !== false).length
  if (onSale < 1 || onSale > MAX_ON_SALE) refuse(`must have from 1 to ${MAX_ON_SALE} on sale`)
}

export const plansSchema = z.strictObject({
  free_trial_days: wholeNumber(90, 2),
  plans: z.array(plan).superRefine(checkTogether),
  enterprise: z
    .strictObject({
      name: line(60),
      price,
      former_price: optional(price),
      trial_days: wholeNumber(365, 2),
    })
    .refine(({ price, former_price }) => former_price === null || former_price > price, {
      path: ['former_price'],
      error: 'must be higher than the price, or empty',
    }),
  add_on: z
    .strictObject({ name: line(60), price, offer_price: price })
    .refine(({ price, offer_price }) => offer_price < price, {
      path: ['offer_price'],
      error: 'must be lower than the price',
    }),
})
