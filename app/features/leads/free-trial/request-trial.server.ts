import { FREE_TRIAL_DAYS } from '~/content/catalog'
import { pluginMailButton } from '~/features/care/plugin/offer-plugin.server'
import { DOWNLOAD } from '~/features/organizations/site-tokens.server'
import type { Transaction } from '~/platform/db/client.server'
import type { Sender } from '~/platform/forms/handle-form.server'
import { deliverWithin } from '~/platform/mail/deliver.server'
import type { Message } from '~/platform/mail/message'
import { progressOf } from '~/platform/mail/outbox.server'
import { canSendMail } from '~/platform/mail/postmark.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { SECOND } from '~/platform/time'
import { notices } from '../notices'
import type { ProspectAnswers } from '../prospect/prospect-form'
import { recordProspect } from '../prospect/record-prospect.server'

const MAIL_TIMEOUT_MS = 2 * SECOND

const noticeByProgress = {
  sent: notices.trialRequested,
  sending: notices.trialMailOnItsWay,
  failing: notices.trialMailDelayed,
  withheld: notices.trialMailHeld,
}

async function noticeFor(mailId = '') {
  await deliverWithin(mailId, MAIL_TIMEOUT_MS)
  const progress = await progressOf(mailId)
  return noticeByProgress[progress === 'sending' && !canSendMail() ? 'failing' : progress]
}

export async function requestTrial(answers: ProspectAnswers, sender: Sender) {
  const lead = await recordProspect('trial', answers, sender, (tx, id) =>
    trialConfirmation(tx, id, answers),
  )
  // The usual notice says nothing of mail, so it is true, and does not reveal the honeypot.
  const notice = sender.flagged ? notices.trialRequested : await noticeFor(lead.confirmationId)
  return { receipt: { leadId: lead.id, email: answers.email, name: answers.name }, notice }
}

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
