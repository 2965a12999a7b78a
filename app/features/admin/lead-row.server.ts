import { campaignOf } from '~/features/leads/attribution/attribution'
import { detailsOf, summaryOf, type DetailedLead } from '~/features/leads/details'
import { statusOf, statusRules } from '~/features/leads/lead-status.server'
import { nextStepOf } from '~/features/leads/next-steps/due.server'
import { sentenceCase, truncate } from '~/platform/text'
import { formatAge } from '~/platform/time'
import type { DisplayStatus } from './labels'
import { replyClock } from './reply-clock'

const SUMMARY_MAX = 60

function shortened(text: string) {
  const start = truncate(text, SUMMARY_MAX)
  return start === text ? text : `${start}…`
}

function displayStatusOf(lead: DetailedLead): DisplayStatus {
  if (lead.flagged) return 'spam'
  return statusRules.overdue.test(lead) ? 'overdue' : statusOf(lead)
}

function fromCustomer({ enquiry }: DetailedLead) {
  const clock = enquiry && replyClock(enquiry)
  return clock && { planTitle: enquiry.planTitle, isUrgent: enquiry.isUrgent, clock }
}

/** A lead as one line of a list. */
export const rowOf = (lead: DetailedLead) => ({
  id: lead.id,
  kind: lead.kind,
  email: lead.email,
  name: lead.name,
  company: lead.company,
  summary: shortened(summaryOf(lead.kind, detailsOf(lead))),
  displayStatus: displayStatusOf(lead),
  isPaid: lead.paidAt !== null,
  age: sentenceCase(formatAge(lead.createdAt)),
  fromCustomer: fromCustomer(lead),
  campaign: shortened(campaignOf(lead) ?? ''),
  nextStep: nextStepOf(lead),
})

export type LeadRow = ReturnType<typeof rowOf>
