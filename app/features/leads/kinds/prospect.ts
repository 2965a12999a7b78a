import { Building2, Rocket } from 'lucide-react'
import { displayUrl } from '~/platform/text'
import {
  contact,
  describeKind,
  hidden,
  progress,
  type Description,
  type Details,
} from './description'

// The free trial and the enterprise trial share a form and a table.
const shared: Omit<Description<Details<'prospect'>>, 'names' | 'Icon'> = {
  privacy: {
    title: 'Free or enterprise trial',
    text: 'your name, email address and website, and whether you want accessibility care.',
  },
  summary: ({ siteUrl }) => displayUrl(siteUrl),
  fields: {
    name: contact('name'),
    email: contact('email'),
    siteUrl: contact('website'),
    includeAccessibility: {
      mail: 'Wants accessibility care',
      page: 'Accessibility care',
      csv: 'Wants accessibility care',
    },
    // It repeats the lead's kind.
    leadSource: hidden,
    leadStatus: progress(({ leadStatus }) => leadStatus),
  },
}

export const trial = describeKind('prospect', {
  ...shared,
  names: { staff: 'Free trial', account: 'Free trial request', notification: 'free trial request' },
  Icon: Rocket,
})

export const enterprise = describeKind('prospect', {
  ...shared,
  names: { staff: 'Enterprise', account: 'Enterprise trial', notification: 'enterprise lead' },
  Icon: Building2,
})
