import { MessageSquare } from 'lucide-react'
import { contact, describeKind } from './description'

export const enquiry = describeKind('enquiry', {
  names: { staff: 'Enquiry', account: 'Message', notification: 'enquiry' },
  Icon: MessageSquare,
  privacy: {
    title: 'Message',
    text: 'your name, email address and message, and your company if you give it.',
  },
  summary: ({ message }) => message,
  fields: {
    name: contact('name'),
    company: contact('company'),
    email: contact('email'),
    message: 'Message',
  },
})
