import { Layers } from 'lucide-react'
import { findPlan, formatPrice } from '~/content/catalog'
import { plural, sentenceCase } from '~/platform/text'
import { contact, describeKind, progress, type Details } from './description'

type PlanRequest = Details<'planRequest'>

// A stored request may name a plan that is no longer sold.
const titleOf = ({ plan }: PlanRequest) => findPlan(plan)?.title ?? sentenceCase(plan)

const priceOf = ({ amountCents }: PlanRequest) => `${formatPrice(amountCents)} a month`

export const plan = describeKind('planRequest', {
  names: { staff: 'Plan request', account: 'Plan request', notification: 'plan request' },
  Icon: Layers,
  privacy: {
    title: 'Plan request',
    text: 'your business and contact names, email address, plan and number of websites, and your phone number if you give it.',
  },
  summary: (request) => `${titleOf(request)}, ${plural(request.websiteCount, 'website')}`,
  announce: ({ status }) =>
    status === 'change_requested'
      ? {
          kind: 'owner-plan-request',
          subject: 'A customer asks to change plan',
          expectation:
            'They expect to hear from us within 24-48 hours. Changing their plan, in Polar or on their page, closes this request.',
        }
      : null,
  fields: {
    businessName: contact('company', 'Business'),
    contactName: contact('name', 'Contact'),
    email: contact('email'),
    phone: contact('phone'),
    plan: {
      mail: { label: 'Plan', text: titleOf },
      page: { label: 'Plan', text: titleOf },
      csv: 'Plan',
    },
    websiteCount: 'Websites',
    amountCents: {
      mail: { label: 'Price', text: priceOf },
      page: { label: 'Price shown', text: priceOf },
      csv: { label: 'Monthly price (USD)', text: (row) => (row.amountCents / 100).toFixed(2) },
    },
    status: progress(({ status }) => status),
  },
})
