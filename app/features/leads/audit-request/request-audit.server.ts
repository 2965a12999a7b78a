import type { Sender } from '~/platform/forms/handle-form.server'
import { settleConsent } from '../opt-out/opt-out.server'
import type { Receipt } from '../receipt.server'
import { recordLead } from '../record-lead.server'
import { OPT_IN_WORDING, type AuditAnswers } from './audit-form'
import { auditConfirmation } from './mail.server'

export async function requestAudit(answers: AuditAnswers, sender: Sender): Promise<Receipt> {
  // These form fields are spelled differently from their columns. The rest pass as they are.
  const {
    website_url: websiteUrl,
    uses_wordpress: usesWordpress,
    has_wp_security: hasWpSecurity,
    has_accessibility_measures: hasAccessibilityMeasures,
    opted_in: isTicked,
    ...rest
  } = answers
  const lead = await recordLead({
    kind: 'audit',
    sender,
    answers,
    details: {
      ...rest,
      websiteUrl,
      usesWordpress,
      hasWpSecurity,
      hasAccessibilityMeasures,
      optedIn: false,
    },
    settle: async (tx) =>
      (await settleConsent(tx, answers.email, isTicked))
        ? { optedIn: true, optedInAt: new Date(), optInWording: OPT_IN_WORDING }
        : {},
    toVisitor: (tx, id) => auditConfirmation(tx, id, isTicked),
  })
  return { leadId: lead.id, email: answers.email, name: answers.name }
}
