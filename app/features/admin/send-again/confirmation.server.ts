import { findPlan } from '~/content/catalog'
import { OPEN_STATUSES } from '~/features/billing/orders/order'
import { auditConfirmation } from '~/features/leads/audit-request/request-audit.server'
import type { DetailedLead } from '~/features/leads/details'
import { trialConfirmation } from '~/features/leads/free-trial/request-trial.server'
import { confirm as confirmPlan } from '~/features/orders/wizard/request-plan.server'
import type { Transaction } from '~/platform/db/client.server'
import type { Message } from '~/platform/mail/message'

type Writer = (tx: Transaction, to: string) => Promise<Message>

/** What writes a lead's confirmation as it would read today. Null if there is none to send. */
export function confirmationOf(lead: DetailedLead): Writer | null {
  const { id, kind, auditRequest, prospect, planRequest } = lead
  if (auditRequest) return (tx) => auditConfirmation(tx, id, auditRequest.optedIn)
  if (kind === 'trial' && prospect) return (tx) => trialConfirmation(tx, id, prospect)

  const plan = findPlan(planRequest?.plan)?.id
  // It says that nothing has been charged, and how to pay.
  if (!plan || !planRequest || !OPEN_STATUSES.includes(planRequest.status)) return null
  return (tx, email) => confirmPlan(tx, id, { ...planRequest, plan, email })
}
