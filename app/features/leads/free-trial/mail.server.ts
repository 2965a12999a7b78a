import { FREE_TRIAL_DAYS } from '~/content/catalog'
import { pluginMailButton } from '~/features/care/plugin/offer-plugin.server'
import { DOWNLOAD } from '~/features/organizations/site-tokens.server'
import type { Transaction } from '~/platform/db/client.server'
import type { Message } from '~/platform/mail/message'
import { absoluteUrl } from '~/platform/settings/settings.server'
import type { ProspectAnswers } from '../prospect/prospect-form'

export const trialConfirmation = async (
  tx: Transaction,
  leadId: string,
  { includeAccessibility }: ProspectAnswers,
): Promise<Message> => ({
  kind: 'trial-confirmation',
  linkLifetime: DOWNLOAD.lifetime,
  subject: `Your ${FREE_TRIAL_DAYS}-day free trial`,
  heading: 'Your free trial request is in',
  blocks: [
    `Thank you for trying our security${includeAccessibility ? ' and accessibility' : ''} care. We will contact you within 24-48 hours. We take no card, so nothing can be charged.`,
    `Your ${FREE_TRIAL_DAYS} days of daily scans start when you install our read-only audit plugin and agree to stay connected. They stop by themselves, and the reports are yours to keep.`,
    await pluginMailButton(tx, { leadId }),
    { button: 'Schedule your free consultation', url: absoluteUrl('/book') },
    'If you did not ask for a trial, you can ignore this message.',
  ],
})
