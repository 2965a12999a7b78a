import { transact, type Transaction } from '~/platform/db/client.server'
import { FormError } from '~/platform/forms/form-error'
import { releaseHeldMail } from '~/platform/mail/outbox.server'
import { fromNow, MINUTE } from '~/platform/time'
import type { FollowUp } from './forms'

const REPEAT_WINDOW = 5 * MINUTE

/** `actor` is the staff member's email, which their erasure clears. */
type Change = { leadId: string; actor: string }

async function addNote(tx: Transaction, change: Change, text: string) {
  const note = { ...change, type: 'note', text }
  const repeat = await tx.leadEvent.findFirst({
    where: { ...note, createdAt: { gt: fromNow(-REPEAT_WINDOW) } },
  })
  if (!repeat) await tx.leadEvent.create({ data: note })
}

/** A customer's clock stops when their message leaves New, and runs on if it is put back. */
const setClock = (tx: Transaction, id: string, isAnswered: boolean) =>
  tx.enquiry.updateMany({
    where: { id, replyDueAt: { not: null }, ...(isAnswered && { answeredAt: null }) },
    data: { answeredAt: isAnswered ? new Date() : null },
  })

async function setNextStep(tx: Transaction, change: Change, nextStepOn: string | null) {
  await tx.lead.update({ where: { id: change.leadId }, data: { nextStepOn } })
  await tx.leadEvent.create({ data: { ...change, type: 'next-step', text: nextStepOn } })
}

export function followUp(change: Change, answers: FollowUp) {
  const { status, shown, nextStepOn, shownNextStepOn, note } = answers
  const isNewDate = nextStepOn !== shownNextStepOn
  if (status === shown && !isNewDate && !note) {
    throw new FormError({ fields: { note: 'Write a note or choose another status or date' } })
  }
  return transact(async (tx) => {
    const lead = await tx.lead.findUnique({ where: { id: change.leadId } })
    if (!lead) throw new Response('No such lead', { status: 404 })
    if (note) await addNote(tx, change, note)
    if (isNewDate && nextStepOn !== lead.nextStepOn) await setNextStep(tx, change, nextStepOn)
    if (status === shown || status === lead.staffStatus) return
    await tx.lead.update({ where: { id: lead.id }, data: { staffStatus: status } })
    await setClock(tx, lead.id, status !== 'new')
    await tx.leadEvent.create({ data: { ...change, type: 'status', text: status } })
  })
}

/** Moves a flagged lead to the inbox and releases its held mail. Idempotent. */
export function releaseLead(change: Change) {
  return transact(async (tx) => {
    const lead = await tx.lead.findUnique({ where: { id: change.leadId } })
    if (!lead) throw new Response('No such lead', { status: 404 })
    if (!lead.flagged) return
    await tx.lead.update({ where: { id: lead.id }, data: { flagged: false } })
    await releaseHeldMail(tx, lead.id)
    await tx.leadEvent.create({ data: { ...change, type: 'released' } })
  })
}
