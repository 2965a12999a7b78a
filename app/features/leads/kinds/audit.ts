import { ClipboardCheck } from 'lucide-react'
import { displayUrl } from '~/platform/text'
import { formatDateTime } from '~/platform/time'
import { contact, describeKind, hidden, progress, type Details } from './description'

function consentOf({ optedInAt, optInWording, optedOutAt }: Details<'auditRequest'>) {
  if (!optedInAt) return 'No'
  const given = `${formatDateTime(optedInAt)}: “${optInWording}”`
  if (!optedOutAt) return `Yes, on ${given}`
  return `Withdrawn on ${formatDateTime(optedOutAt)}\nGiven on ${given}`
}

export const audit = describeKind('auditRequest', {
  names: { staff: 'Audit request', account: 'Audit request', notification: 'audit request' },
  Icon: ClipboardCheck,
  privacy: {
    title: 'Audit request',
    text: 'your email address, website and industry, your three answers about the site, your name and company if you give them, and whether you asked for our advice by email.',
  },
  summary: ({ websiteUrl }) => displayUrl(websiteUrl),
  fields: {
    name: contact('name'),
    company: contact('company'),
    email: contact('email'),
    websiteUrl: contact('website'),
    industry: 'Industry',
    usesWordpress: 'Uses WordPress',
    hasWpSecurity: {
      mail: 'Has security measures',
      page: 'Security measures',
      csv: 'Has security measures',
    },
    hasAccessibilityMeasures: {
      mail: 'Has accessibility measures',
      page: 'Accessibility measures',
      csv: 'Has accessibility measures',
    },
    optedIn: {
      mail: 'Opted in',
      page: { label: 'Advice by email', text: consentOf },
      csv: 'Opted in',
    },
    optedInAt: { ...hidden, csv: 'Opted in at (UTC)' },
    optInWording: { ...hidden, csv: 'Opt-in wording' },
    optedOutAt: { ...hidden, csv: 'Opted out at (UTC)' },
    status: progress(({ status }) => status),
  },
})
