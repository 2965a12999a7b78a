import { leadKinds } from '~/features/leads/kinds'
import type { LegalSection } from '../legal-page'
import { records } from '../practices/records'

// Kinds that share a form share its entry.
const forms = new Set(Object.values(leadKinds).map(({ privacy }) => privacy))

export const requestsSection: LegalSection = {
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
      <p>
        Our staff add notes on how your request is going. Your network address is held briefly in
        memory to limit abuse, and goes into a one-way code by which we recognize a form that was
        sent twice. The address itself is neither stored nor logged.
      </p>
    </>
  ),
}
