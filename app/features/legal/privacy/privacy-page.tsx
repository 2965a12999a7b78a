import { LegalPage } from '../legal-page'
import { accountSection } from './account'
import { auditSection } from './audit'
import { careSection } from './care'
import { cookiesSection } from './cookies'
import { mailSection } from './mail'
import { organizationSection } from './organization'
import { paymentsSection } from './payments'
import { requestsSection } from './requests'
import { retentionSection, type BackupPolicy } from './retention'
import { rightsSection } from './rights'

export function PrivacyPage({ backups }: { backups: BackupPolicy }) {
  return (
    <LegalPage
      title="Privacy Policy"
      lede="What this site stores and sends, and why. We use no analytics or advertising trackers, and we do not sell your data."
      sections={[
        requestsSection,
        auditSection,
        careSection,
        accountSection,
        organizationSection,
        paymentsSection,
        mailSection,
        cookiesSection,
        retentionSection(backups),
        rightsSection,
      ]}
    />
  )
}
