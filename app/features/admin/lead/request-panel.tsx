import { staffSitePath } from '~/features/care/paths'
import { ActionLink } from '~/ui/elements/links'
import { FactList } from '~/ui/elements/lists'
import { Panel } from '../components/panel'
import { kindLabel } from '../labels'
import type { LeadView } from './load-lead.server'

// A trunk zero in brackets is not dialed after a country code, nor is an extension.
const dialable = (phone: string) =>
  phone
    .replace(/^(\+[^(]*)\(0\)/, '$1')
    .replace(/(\d)\s*[a-z#,;/].*/i, '$1')
    .replace(/[^\d+]/g, '')

function Contact({ href, children }: { href: string; children: string }) {
  return (
    <ActionLink href={href} rel="noreferrer" className="-my-2.5 font-medium">
      {children}
    </ActionLink>
  )
}

export function RequestPanel({ lead }: Pick<LeadView, 'lead'>) {
  const { email, phone, website } = lead
  const mailto = `mailto:${encodeURIComponent(email).replace('%40', '@')}`
  const number = dialable(phone ?? '')
  const isSafeToOpen = website && /^https?:/.test(website) && lead.displayStatus !== 'spam'
  return (
    <Panel title={kindLabel(lead.kind)}>
      <FactList
        facts={[
          ['Email', email && <Contact href={mailto}>{email}</Contact>],
          ['Phone', phone && number ? <Contact href={`tel:${number}`}>{phone}</Contact> : phone],
          ['Company', lead.company],
          ['Website', isSafeToOpen ? <Contact href={website}>{website}</Contact> : website],
          [
            'Its care',
            lead.siteId && <Contact href={staffSitePath(lead.siteId)}>Findings and scans</Contact>,
          ],
          ...lead.answers,
          ...lead.attribution,
          ['Sent by', lead.sentBy],
          ['Taken by', lead.takenBy],
          ['Received', lead.received],
        ]}
      />
    </Panel>
  )
}
