// Every price on a page, in a mail or at checkout comes from here. Amounts are cents a month.

export const FREE_TRIAL_DAYS = 7
export const ENTERPRISE_TRIAL_DAYS = 30

export const planIds = ['guardian', 'sentinel', 'fortress'] as const

export type PlanId = (typeof planIds)[number]

/** Days from one scheduled scan to the next. Every calendar month holds a "monthly" one. */
export const SCAN_DAYS = { daily: 1, weekly: 7, monthly: 28 }

export type ScanFrequency = keyof typeof SCAN_DAYS

export type Plan = {
  id: PlanId
  title: string
  description: string
  cents: number
  maxSites: number
  scans: ScanFrequency
  /** How soon a message is answered. */
  responseHours: number
  isPopular: boolean
  /** The full list, for the plans page. */
  features: string[]
  /** The short list, for the wizard. */
  highlights: string[]
}

export const plans: Record<PlanId, Plan> = {
  guardian: {
    id: 'guardian',
    title: 'Guardian',
    description: 'For critical sites',
    cents: 1500_00,
    maxSites: 3,
    scans: 'monthly',
    responseHours: 24,
    isPopular: false,
    features: [
      'Weekly updates',
      'Daily backups with 30-day retention',
      'Monthly security scans',
      'Email support with 24-hour response',
      '1 development hour a month',
    ],
    highlights: [
      'Weekly updates',
      'Daily backups with 30-day retention',
      '24/7 uptime monitoring',
      '1 development hour a month',
    ],
  },
  sentinel: {
    id: 'sentinel',
    title: 'Sentinel',
    description: 'For complex sites',
    cents: 2500_00,
    maxSites: 5,
    scans: 'weekly',
    responseHours: 12,
    isPopular: true,
    features: [
      'Bi-weekly updates',
      'Backups with 90-day retention',
      'Weekly security scans',
      'CDN and SSL management',
      'Priority support with 12-hour response',
      'Dedicated account manager',
      '3 development hours a month',
    ],
    highlights: [
      'Bi-weekly updates',
      'Backups with 90-day retention',
      'CDN and SSL management',
      '3 development hours a month',
    ],
  },
  fortress: {
    id: 'fortress',
    title: 'Fortress',
    description: 'For mission-critical sites',
    cents: 4000_00,
    maxSites: 10,
    scans: 'daily',
    responseHours: 4,
    isPopular: false,
    features: [
      'Weekly updates',
      'Backups with 1-year retention',
      'Daily security scans',
      'CDN and SSL management',
      'Firewall and custom hardening',
      '24/7 emergency support with 4-hour response',
      'Senior account manager',
      '5 development hours a month',
      'Quarterly audit',
    ],
    highlights: [
      'Daily security scans',
      'Backups with 1-year retention',
      'CDN and SSL management',
      '24/7 emergency support',
      '5 development hours a month',
    ],
  },
}

export const planList = planIds.map((id) => plans[id])

/** A plan includes the features of the one below it, so each list of them starts by saying so. */
export function inheritedBy(id: PlanId) {
  const lower = planList[planIds.indexOf(id) - 1]
  return lower ? [`Everything in ${lower.title}`] : []
}

export const enterprise = {
  care: { title: 'Enterprise WordPress Care', cents: 297_00, formerCents: 597_00 },
  accessibility: { title: 'Accessibility Compliance', cents: 400_00, offerCents: 397_00 },
}

export const isOfferOpen = (deadline: string, now = new Date()) => now < new Date(deadline)

/** The add-on costs its offer price until OFFER_DEADLINE, wherever it is shown or sold. */
export const accessibilityCents = (deadline: string, now = new Date()) =>
  enterprise.accessibility[isOfferOpen(deadline, now) ? 'offerCents' : 'cents']

export const formatPrice = (cents: number) =>
  (cents / 100).toLocaleString('en-US', {
    style: 'currency',
    currency: 'USD',
    minimumFractionDigits: cents % 100 === 0 ? 0 : 2,
  })
