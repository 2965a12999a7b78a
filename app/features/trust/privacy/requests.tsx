import { leadKinds } from '~/features/leads/kinds'
import type { LegalSection } from '../legal-page'
import { records } from '../practices/records'

// Kinds that share a form share its entry.
const forms = new Set(Object.values(leadKinds).map(({ privacy }) => privacy))

const SOURCES_ON =
  'If you came by a link with campaign tags (those that start with utm_) or from another site, your request also holds the tags, the first page that you opened here and the name of that site. They tell us which of our marketing works, and are exported and erased with the request. If your browser sends Global Privacy Control (Sec-GPC), we record none of this.'

const SOURCES_OFF =
  'We do not record which link or site brought you here. If we did when you sent an earlier request, that record is exported and erased with it.'

export const requestsSection = (recordsLeadSources: boolean): LegalSection => ({
  id: 'requests',
  title: 'What you send us',
  body: (
    <>
      <p>We store {records.requests.holds}, in order to answer you.</p>
      <ul>
        {[...forms].map(({ title, text }) => (
          <li key={title}>
            <strong>{title}:</strong> {text}
          </li>
        ))}
      </ul>
      <p>{recordsLeadSources ? SOURCES_ON : SOURCES_OFF}</p>
      <p>
        Our staff add notes on how your request is going, and a date to follow it up. Your network
        address is held briefly in memory to limit abuse, and goes into a one-way code by which we
        recognize a form that was sent twice. The address itself is neither stored nor logged.
      </p>
    </>
  ),
})
