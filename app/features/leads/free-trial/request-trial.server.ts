import type { Sender } from '~/platform/forms/handle-form.server'
import { deliverWithin } from '~/platform/mail/deliver.server'
import { progressOf } from '~/platform/mail/outbox.server'
import { canSendMail } from '~/platform/mail/postmark.server'
import { SECOND } from '~/platform/time'
import { notices } from '../notices'
import type { ProspectAnswers } from '../prospect/prospect-form'
import { recordProspect } from '../prospect/record-prospect.server'
import { trialConfirmation } from './mail.server'

const MAIL_TIMEOUT_MS = 2 * SECOND

const noticeByProgress = {
  sent: notices.trialRequested,
  sending: notices.trialMailOnItsWay,
  failing: notices.trialMailDelayed,
  withheld: notices.trialMailHeld,
}

async function noticeFor(mailId = '') {
  if (await deliverWithin(mailId, MAIL_TIMEOUT_MS)) return notices.trialRequested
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
