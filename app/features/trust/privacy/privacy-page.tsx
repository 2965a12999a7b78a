import { firmSections } from '../firm-section'
import { LegalPage } from '../legal-page'
import { NO_TRACKING, type Practices } from '../practices/practices'
import { accountSection } from './account'
import { auditSection } from './audit'
import { careSection } from './care'
import { cookiesSection } from './cookies'
import { mailSection } from './mail'
import { organizationSection } from './organization'
import { paymentsSection } from './payments'
import { requestsSection } from './requests'
import { retentionSection } from './retention'
import { rightsSection } from './rights'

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
