import { pluginMailButton } from '~/features/care/plugin/offer-plugin.server'
import { DOWNLOAD } from '~/features/organizations/site-tokens.server'
import type { Transaction } from '~/platform/db/client.server'
import type { Sender } from '~/platform/forms/handle-form.server'
import type { Message } from '~/platform/mail/message'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { optOutBlock, settleConsent } from '../opt-out/opt-out.server'
import type { Receipt } from '../receipt.server'
import { recordLead } from '../record-lead.server'
import { OPT_IN_WORDING, type AuditAnswers } from './audit-form'

export const auditConfirmation = async (
  tx: Transaction,
  leadId: string,
  optedIn: boolean,
): Promise<Message> => ({
  kind: 'audit-confirmation',
  linkLifetime: DOWNLOAD.lifetime,
  subject: 'We have your audit request',
  heading: 'Your audit request is in',
  blocks: [
    'Thank you for requesting a security and accessibility audit. We will contact you within 24-48 hours.',
    'Install our read-only plugin on your WordPress site, and your report follows within minutes.',
    await pluginMailButton(tx, { leadId }),
    { button: 'Book your free consultation', url: absoluteUrl('/book') },
    'If you did not ask for an audit, you can ignore this message.',
    ...(optedIn ? [await optOutBlock(tx, leadId)] : []),
  ],
})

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
