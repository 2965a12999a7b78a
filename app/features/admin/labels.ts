import type { LeadKind, StaffStatus } from '~/platform/db/generated/client'

export const kindLabels: Record<LeadKind, string> = {
  audit: 'Audit request',
  trial: 'Free trial',
  enterprise: 'Enterprise',
  plan: 'Plan request',
  callback: 'Call-back',
  enquiry: 'Enquiry',
}

export const statusLabels: Record<StaffStatus, string> = {
  new: 'New',
  contacted: 'Contacted',
  won: 'Won',
  lost: 'Lost',
}

/** What a lead's badge says: its status, unless something more pressing is true of it. */
export const standingLabels = { ...statusLabels, overdue: 'Overdue', spam: 'Spam' }

export type Standing = keyof typeof standingLabels

export const kinds = Object.keys(kindLabels) as LeadKind[]
export const statuses = Object.keys(statusLabels) as StaffStatus[]
