import { PhoneIncoming } from 'lucide-react'
import { contact, describeKind } from './description'

/** The email of a caller who gave none. Such a lead is about nobody else, and nobody can claim it. */
export const NO_EMAIL = ''

export const phone = describeKind('phoneCall', {
  names: { staff: 'Phone call', account: 'Phone call', notification: 'phone call' },
  Icon: PhoneIncoming,
  privacy: {
    title: 'Phone call',
    text: 'your name, and whichever of your phone number, email address, company and website you give us, which our staff type in.',
  },
  summary: ({ phone }) => phone ?? '',
  fields: {
    name: contact('name'),
    company: contact('company'),
    email: contact('email'),
    phone: contact('phone'),
    websiteUrl: contact('website'),
  },
})
