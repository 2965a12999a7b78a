import type { Transaction } from '~/platform/db/client.server'
import type { Sender } from '~/platform/forms/handle-form.server'
import type { Message } from '~/platform/mail/message'
import { recordLead } from '../record-lead.server'
import type { ProspectAnswers } from './prospect-form'

const sources = { trial: 'free_trial', enterprise: 'enterprise_signup' }

export function recordProspect(
  kind: keyof typeof sources,
  answers: ProspectAnswers,
  sender: Sender,
  toVisitor?: (tx: Transaction, id: string) => Message | Promise<Message>,
) {
  const details = { ...answers, leadSource: sources[kind] }
  return recordLead({ kind, sender, answers, details, toVisitor })
}
