import { kinds, leadKinds } from '~/features/leads/kinds'
import type { LeadKind, StaffStatus } from '~/platform/db/generated/client'

export const kindLabel = (kind: LeadKind) => leadKinds[kind].names.staff

/** What the inbox can be narrowed to: a kind of lead, or the enquiries that customers sent. */
export const sources = [...kinds, 'customer' as const]

export const sourceLabel = (source: (typeof sources)[number]) =>
  source === 'customer' ? 'Customer’s message' : kindLabel(source)

export const statusLabels: Record<StaffStatus, string> = {
  new: 'New',
  contacted: 'Contacted',
  won: 'Won',
  lost: 'Lost',
}

/** What a lead's badge says: its status, unless it is spam or overdue. */
export const displayStatusLabels = { ...statusLabels, overdue: 'Overdue', spam: 'Spam' }

export type DisplayStatus = keyof typeof displayStatusLabels

/** What the inbox's `status` can be. */
export const viewLabels = { ...displayStatusLabels, due: 'Next step due' }

export type View = keyof typeof viewLabels

export const statuses = Object.keys(statusLabels) as StaffStatus[]
