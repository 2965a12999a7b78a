import type { Lead } from '~/platform/db/generated/client'

/** Where a lead came from: its columns, with the label that each has wherever it is shown. */
export const attributionLabels = {
  utmSource: 'Campaign source',
  utmMedium: 'Campaign medium',
  utmCampaign: 'Campaign',
  utmTerm: 'Campaign term',
  utmContent: 'Campaign content',
  landingPath: 'First page',
  referrerHost: 'Referring site',
} satisfies Partial<Record<keyof Lead, string>>

export type AttributionField = keyof typeof attributionLabels

export type Attribution = Pick<Lead, AttributionField>

export const attributionFields = Object.keys(attributionLabels) as AttributionField[]

export const attributionFrom = (read: (field: AttributionField) => string | null) =>
  Object.fromEntries(attributionFields.map((field) => [field, read(field)])) as Attribution

export const NO_ATTRIBUTION = attributionFrom(() => null)

export const hasAttribution = (lead: Attribution) => attributionFields.some((field) => lead[field])

export const attributionFacts = (lead: Attribution) =>
  attributionFields.map((field): [string, string | null] => [attributionLabels[field], lead[field]])

/** In a few words, such as "google / spring-sale". The funnel groups by the same two, in SQL. */
export const campaignOf = ({ utmSource, referrerHost, utmCampaign }: Attribution) =>
  [utmSource ?? referrerHost, utmCampaign].filter(Boolean).join(' / ') || null
