import type { Transaction } from '~/platform/db/client.server'
import { billingState, withBilling } from './billing-state'

export async function loadBillingState(tx: Transaction, id: string | null) {
  return billingState(
    id ? await tx.organization.findUnique({ where: { id }, include: withBilling }) : null,
  )
}
