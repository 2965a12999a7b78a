import { formatPrice } from '~/content/catalog'
import type { Prisma } from '~/platform/db/generated/client'
import { yesOrNo } from '~/platform/mail/message'
import { plural, truncate, sentenceCase } from '~/platform/text'
import { formatDateTime } from '~/platform/time'
import { ageOf, standingOf } from './standing'

export const withDetails = {
  auditRequest: true,
  prospect: true,
  planRequest: true,
  callbackRequest: true,
  enquiry: true,
} as const

export type DetailedLead = Prisma.LeadGetPayload<{ include: typeof withDetails }>

type Answer = [label: string, value: string | null]

const SUMMARY_MAX = 60

function consentOf(audit: NonNullable<DetailedLead['auditRequest']>) {
  if (!audit.optedInAt) return 'No'
  const given = `${formatDateTime(audit.optedInAt)}: “${audit.optInWording}”`
  if (!audit.optedOutAt) return `Yes, on ${given}`
  return `Withdrawn on ${formatDateTime(audit.optedOutAt)}\nGiven on ${given}`
}

/** What was asked for, beyond the contact details that every lead has. */
export function answersOf(lead: DetailedLead): Answer[] {
  const { auditRequest: audit, prospect, planRequest: plan, callbackRequest: call } = lead
  if (audit) {
    return [
      ['Industry', audit.industry],
      ['Uses WordPress', yesOrNo(audit.usesWordpress)],
      ['Security measures', yesOrNo(audit.hasWpSecurity)],
      ['Accessibility measures', yesOrNo(audit.hasAccessibilityMeasures)],
      ['Advice by email', consentOf(audit)],
      ['Progress', sentenceCase(audit.status)],
    ]
  }
  if (prospect) {
    return [
      ['Accessibility care', yesOrNo(prospect.includeAccessibility)],
      ['Progress', sentenceCase(prospect.leadStatus)],
    ]
  }
  if (plan) {
    return [
      ['Plan', sentenceCase(plan.plan)],
      ['Websites', String(plan.websiteCount)],
      ['Price shown', `${formatPrice(plan.amountCents)} a month`],
    ]
  }
  if (call) return [['Best time to call', call.preferredTime]]
  return [['Message', lead.enquiry?.message ?? null]]
}

function summaryOf({ website, planRequest: plan, callbackRequest: call, enquiry }: DetailedLead) {
  if (plan) return `${sentenceCase(plan.plan)}, ${plural(plan.websiteCount, 'website')}`
  if (call) return [call.phone, call.preferredTime].filter(Boolean).join(', ')
  if (enquiry) return enquiry.message
  return website?.replace(/^https?:\/\/|\/$/g, '') ?? ''
}

function shortened(text: string) {
  const start = truncate(text, SUMMARY_MAX)
  return start === text ? text : `${start}…`
}

/** A lead as one line of a list. */
export const rowOf = (lead: DetailedLead) => ({
  id: lead.id,
  kind: lead.kind,
  email: lead.email,
  name: lead.name,
  company: lead.company,
  summary: shortened(summaryOf(lead)),
  standing: standingOf(lead),
  age: ageOf(lead.createdAt),
})

export type LeadRow = ReturnType<typeof rowOf>
