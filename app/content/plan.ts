// The shape of `owner/plans.yaml` once it is compiled. Amounts are cents a month.

export const scanFrequencies = ['daily', 'weekly', 'monthly'] as const

export type ScanFrequency = (typeof scanFrequencies)[number]

export type PlanTerms<Id> = {
  id: Id
  title: string
  description: string
  cents: number
  maxSites: number
  scans: ScanFrequency
  /** How soon a message is answered. */
  responseHours: number
  isPopular: boolean
  /** If not, it still serves those who have it. */
  isOnSale: boolean
  /** The full list, for the plans page. */
  features: string[]
  /** The short list, for the wizard. */
  highlights: string[]
  /** What it adds to the comparison table. True is a tick, and false a dash. */
  rows: [feature: string, value: string | boolean][]
}

export type Catalog<Id> = {
  freeTrialDays: number
  enterpriseTrialDays: number
  plans: PlanTerms<Id>[]
  enterprise: {
    care: { title: string; cents: number; formerCents: number | null }
    accessibility: { title: string; cents: number; offerCents: number }
  }
}

export const formatPrice = (cents: number) =>
  (cents / 100).toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    minimumFractionDigits: cents % 100 === 0 ? 0 : 2,
  })
