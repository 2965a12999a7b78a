import { pluginMailButton } from '~/features/care/plugin/offer-plugin.server'
import { DOWNLOAD } from '~/features/organizations/site-tokens.server'
import type { Transaction } from '~/platform/db/client.server'
import type { Message } from '~/platform/mail/message'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { optOutBlock } from '../opt-out/opt-out.server'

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
