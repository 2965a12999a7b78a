import { loadBillingState } from '~/features/billing/billing-state'
import {
  declineInvoiceRequest,
  endSubscription,
  recordSubscription,
  renewSubscription,
} from '~/features/billing/invoice/invoiced-subscription.server'
import { admit } from '~/features/billing/sync/apply-subscription.server'
import { requireCustomer } from '~/features/care/summaries/load-summaries.server'
import { ensureOrganization } from '~/features/organizations/organization.server'
import { transact } from '~/platform/db/client.server'
import type { Answers } from '~/platform/forms/definition'
import { infoNotice, nothingChanged, successNotice, type Notice } from '~/platform/http/notice'
import { formatList } from '~/platform/text'
import { badRequest } from '../query.server'
import type { termsForm } from './forms'
import { mergeTerms } from './merge-terms.server'

const TOLD = 'Its owners are told by email.'

export const addCustomer = (userId: string) =>
  transact(async (tx) => {
    const isConfirmed = await tx.user.count({
      where: { id: userId, emailConfirmedAt: { not: null } },
    })
    if (!isConfirmed) throw new Response('No such account', { status: 404 })
    return ensureOrganization(tx, userId)
  })

export async function saveTerms(id: string, answers: Answers<typeof termsForm>): Promise<Notice> {
  const { change, product, purchaseOrder, price: amountCents, renewsOn: currentPeriodEnd } = answers
  const typed = { product, amountCents, purchaseOrder, currentPeriodEnd }
  await requireCustomer({ id })
  if (change === 'record') {
    await recordSubscription(id, typed)
    return successNotice('Subscription recorded', TOLD)
  }
  const kept: string[] = []
  await renewSubscription(id, (present) => {
    const merged = mergeTerms(id, answers.shown, typed, present)
    kept.push(...merged.kept)
    return merged.terms
  })
  if (kept.length === 0) return successNotice('Subscription renewed', TOLD)
  return infoNotice(
    'Saved, with a colleague’s change',
    `While you had the page open, a colleague changed ${formatList(kept)}. That stays, along with what you changed. Please check the terms below.`,
  )
}

const assign = (organizationId: string, id: string) =>
  transact(async (tx) => {
    const subscription = await tx.subscription.findUnique({ where: { id } })
    const assigned = successNotice('Subscription assigned', 'It now shows in their account.')
    if (subscription?.organizationId === organizationId) return assigned
    if (subscription?.organizationId !== null)
      return nothingChanged('That subscription has ended, or already has a customer.')
    const { running } = await loadBillingState(tx, organizationId)
    if (running.length > 0) return nothingChanged('This organization already has a subscription.')
    await admit(tx, await tx.subscription.update({ where: { id }, data: { organizationId } }))
    return assigned
  })

/** Handles a button on a customer's page. */
export async function changeCustomer(id: string, fields: FormData) {
  await requireCustomer({ id })
  if (fields.has('assign')) return assign(id, String(fields.get('assign')))
  switch (fields.get('change')) {
    case 'end':
      return (await endSubscription(id))
        ? successNotice('Subscription ended', TOLD)
        : successNotice('No subscription by invoice is running')
    case 'decline':
      return (await declineInvoiceRequest(id))
        ? successNotice('Request closed', TOLD)
        : successNotice('No request for an invoice is open')
    default:
      throw badRequest('“change” must be end or decline.')
  }
}
