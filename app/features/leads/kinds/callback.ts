import { Phone } from 'lucide-react'
import { contact, describeKind } from './description'

export const callback = describeKind('callbackRequest', {
  names: { staff: 'Call-back', account: 'Call request', notification: 'call-back request' },
  Icon: Phone,
  privacy: {
    title: 'Call request',
    text: 'your name and email address, and your phone number and the best time to call if you give them.',
  },
  summary: ({ phone, preferredTime }) => [phone, preferredTime].filter(Boolean).join(', '),
  fields: {
    name: contact('name'),
    email: contact('email'),
    phone: contact('phone'),
    preferredTime: 'Best time to call',
  },
})
