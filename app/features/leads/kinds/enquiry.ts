import { MessageSquare } from 'lucide-react'
import { formatDateTime } from '~/platform/time'
import { responseTime } from '../response-time'
import { contact, describeKind, hidden, type Details } from './description'

type Enquiry = Details<'enquiry'>

const promised = {
  label: 'Promised reply',
  text: (row: Enquiry) => row.replyDueAt && `Within ${responseTime(row.responseHours)}`,
}

function announceCustomer({ planTitle, isUrgent, siteUrl, responseHours, replyDueAt }: Enquiry) {
  if (!replyDueAt) return null
  const heading = isUrgent ? 'Urgent customer message' : 'Customer message'
  const about = siteUrl ? ` about ${new URL(siteUrl).host}` : ''
  return {
    kind: 'owner-customer-message',
    subject: `${heading}${about}: ${planTitle}, reply within ${responseTime(responseHours)}`,
    heading,
    expectation: `Answer by ${formatDateTime(replyDueAt)}, then mark it Contacted to stop its clock.`,
  }
}

export const enquiry = describeKind('enquiry', {
  names: { staff: 'Enquiry', account: 'Message', notification: 'enquiry' },
  Icon: MessageSquare,
  privacy: {
    title: 'Message',
    text: 'your name, email address and message, and your company if you give it. From a signed-in customer, also your plan, the site that you choose, whether it is urgent, and when our reply was due and given.',
  },
  summary: ({ message }) => message,
  announce: announceCustomer,
  fields: {
    name: contact('name'),
    company: contact('company'),
    email: contact('email'),
    planTitle: 'Customer’s plan',
    siteId: hidden,
    siteUrl: contact('website'),
    isUrgent: 'Urgent',
    message: 'Message',
    responseHours: { mail: promised, page: promised, csv: 'Promised reply (hours)' },
    replyDueAt: { ...hidden, page: 'Reply due', csv: 'Reply due (UTC)' },
    answeredAt: { ...hidden, page: 'Answered', csv: 'Answered (UTC)' },
  },
})
