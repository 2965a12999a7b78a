import { firmSections, LegalPage } from '../legal-page'
import { NO_TRACKING, type Practices } from '../practices/practices'
import {
  accountSection,
  mailSection,
  organizationSection,
  paymentsSection,
} from './accounts-and-providers'
import { cookiesSection } from './cookie-list'
import { auditSection, careSection, requestsSection } from './requests-and-scans'
import { retentionSection, rightsSection } from './retention-and-rights'

export function PrivacyPage(practices: Practices) {
  const { backups, calendarHost, recordsLeadSources, postsNotifications } = practices
  return (
    <LegalPage
      title="Privacy Policy"
      lede={`What this site stores and sends, and why. ${NO_TRACKING}`}
      sections={[
        requestsSection(recordsLeadSources),
        auditSection,
        careSection,
        accountSection,
        organizationSection,
        paymentsSection,
        mailSection(calendarHost, postsNotifications),
        cookiesSection(recordsLeadSources),
        retentionSection(backups),
        rightsSection,
        ...firmSections(),
      ]}
    />
  )
}
