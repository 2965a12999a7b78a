import * as z from 'zod'
import { planIds, plans, type PlanId } from '~/content/catalog'
import { cleanLine } from '~/platform/forms/clean'
import { signedCookie } from '~/platform/http/cookies.server'
import { sha256 } from '~/platform/security/crypto.server'
import { truncate } from '~/platform/text'
import { DAY } from '~/platform/time'
import { detailsForm, maxLengths, type Details } from './details-step'

/** An order in progress. The details are text, because Back keeps them without validating. */
const draftSchema = z.object({
  plan: z.enum(planIds).nullable(),
  typed: z.record(z.string(), z.string()).nullable(),
})

export type Draft = z.infer<typeof draftSchema>

export type Order = Details & { plan: PlanId; amountCents: number }

/** Cut one character past each limit: it fits in a cookie, and what is too long stays an error. */
export function asTyped(details: Record<string, unknown>) {
  const cut = ([name, max]: [string, number]): [string, string] => [
    name,
    truncate(cleanLine(String(details[name] ?? '')), max + 1),
  ]
  return Object.fromEntries(Object.entries(maxLengths).map(cut))
}

export const clampCount = (count: number, plan: PlanId) =>
  Math.min(Math.max(count, 1), plans[plan].maxSites)

/** The order, once the first two steps are finished. */
export function orderIn({ plan, typed }: Draft): Order | null {
  const details = detailsForm.schema.safeParse(typed).data
  if (!plan || !details || details.websiteCount !== clampCount(details.websiteCount, plan)) {
    return null
  }
  return { ...details, plan, amountCents: plans[plan].cents }
}

export const draftCookie = signedCookie('wizard', draftSchema, DAY)

/** Changes with anything on the review, the price included. */
export const reviewId = (order: Order) => sha256(JSON.stringify(order))
