import { USUAL_RESPONSE_HOURS } from '~/features/leads/response-time'
import type { Enquiry, Lead } from '~/platform/db/generated/client'
import { HOUR } from '~/platform/time'
import type { DisplayStatus } from './labels'

/** For every lead but a customer's message, which has a due time of its own. */
export const OVERDUE_AFTER = USUAL_RESPONSE_HOURS * HOUR

/** A paid lead is won, whatever staff have set. The inbox's filters and the funnel say so in SQL. */
export const statusOf = (lead: Pick<Lead, 'staffStatus' | 'paidAt'>) =>
  lead.paidAt ? 'won' : lead.staffStatus

export function displayStatusOf(
  lead: Pick<Lead, 'flagged' | 'staffStatus' | 'paidAt' | 'createdAt'> & {
    enquiry: Enquiry | null
  },
): DisplayStatus {
  if (lead.flagged) return 'spam'
  const status = statusOf(lead)
  const dueAt = lead.enquiry?.replyDueAt?.getTime() ?? lead.createdAt.getTime() + OVERDUE_AFTER
  return status === 'new' && dueAt <= Date.now() ? 'overdue' : status
}
