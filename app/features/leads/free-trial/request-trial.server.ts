import type { Sender } from '~/platform/forms/handle-form.server'
import { deliverWithin } from '~/platform/mail/deliver.server'
import { SECOND } from '~/platform/time'
import type { ProspectAnswers } from '../prospect/form'
import { recordProspect } from '../prospect/record-prospect.server'
import { trialConfirmation } from './mail.server'

const MAIL_TIMEOUT_MS = 2 * SECOND

export async function requestTrial(answers: ProspectAnswers, sender: Sender) {
  const lead = await recordProspect('trial', answers, sender, (tx, id) =>
    trialConfirmation(tx, id, answers),
  )
  // A flagged sender's mail is held, but the response must not reveal the honeypot.
  const isMailed =
    sender.flagged || (await deliverWithin(lead.confirmationId ?? '', MAIL_TIMEOUT_MS))
  return { receipt: { leadId: lead.id, email: answers.email, name: answers.name }, isMailed }
}
