import { isOrderKind } from '~/features/billing/orders/order'
import { NO_ATTRIBUTION } from '~/features/leads/attribution/attribution'
import { replaceContact, withDetails, type DetailedLead } from '~/features/leads/details'
import { rewriteMorningMail } from '~/features/leads/next-steps/morning-mail.server'
import { adoptLeads } from '~/features/organizations/claim.server'
import { ownersOf, payerOf } from '~/features/organizations/organization.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import type { Lead } from '~/platform/db/generated/client'
import { inSlices } from '~/platform/db/slices.server'
import { REPORTS_PER_SLICE } from '~/platform/retention/ownerless-sites.server'
import { isSentByOther, type Subject } from '../subject.server'

export const ERASED = '[erased]'

const LEADS_PER_SLICE = 25
export const ROWS_PER_SLICE = 200

/** A waiting morning mail may list a lead whose date has been cleared since, so ask its history. */
const everHadNextStep = { events: { some: { type: 'next-step' } } }

/** What hangs on a lead goes first, in slices, since one cascade could hold thousands of rows. */
export async function deleteOwnLeads({ own, emails }: Subject) {
  await transact(async (tx) => {
    const where = { AND: [own, everHadNextStep] }
    const { count } = await tx.lead.updateMany({ where, data: { nextStepOn: null } })
    if (count > 0) await rewriteMorningMail(tx)
  })
  let total = 0
  for (;;) {
    const leads = await db().lead.findMany({
      where: own,
      select: { id: true },
      take: LEADS_PER_SLICE,
    })
    if (leads.length === 0) return total
    const leadId = { in: leads.map(({ id }) => id) }
    const [large, small] = [{ limit: REPORTS_PER_SLICE }, { limit: ROWS_PER_SLICE }]
    const unlink = { data: { leadId: null } }

    await inSlices((tx) => tx.report.updateMany({ ...large, ...unlink, where: { leadId } }))
    const toOthers = { leadId, recipient: { notIn: emails }, notificationId: null }
    await inSlices((tx) => tx.mail.updateMany({ ...small, ...unlink, where: toOthers }))
    await inSlices((tx) => tx.token.deleteMany({ ...small, where: { leadId } }))
    total += (await transact((tx) => tx.lead.deleteMany({ where: { id: leadId } }))).count
  }
}

/** The lead's sender, or else an owner of the organization that bought it. */
export async function nextContactOf(tx: Transaction, lead: Lead, subject: Subject) {
  const id = isSentByOther(lead, subject)
    ? lead.userId
    : (await ownersOf(tx, (await payerOf(tx, lead.id)) ?? ''))[0]?.id
  return tx.user.findUnique({ where: { id: id ?? '' } })
}

/** Someone else becomes the contact, so that the order and its reports still reach them. */
async function eraseContact(tx: Transaction, lead: DetailedLead, subject: Subject) {
  const next = await nextContactOf(tx, lead, subject)
  const [leadId, email] = [lead.id, next?.email ?? ERASED]
  // Notes and a date on an order are about the sale. On any other lead they are about its contact.
  const isOrder = isOrderKind(lead.kind)
  if (!isOrder) await tx.leadEvent.deleteMany({ where: { leadId, type: 'note' } })
  await replaceContact(tx, lead, { email, name: ERASED, phone: null })
  await tx.lead.update({
    where: { id: leadId },
    data: {
      email,
      name: null,
      personId: next?.id ?? null,
      userId: next?.id ?? null,
      claimedByEmail: false,
      fingerprint: '',
      ...(!isSentByOther(lead, subject) && NO_ATTRIBUTION),
      ...(!isOrder && { nextStepOn: null }),
      searchable: false,
    },
  })
  await tx.leadWord.deleteMany({ where: { leadId } })
  await tx.auditRequest.updateMany({
    where: { id: leadId },
    data: { optedIn: false, optedInAt: null, optInWording: null, optedOutAt: null },
  })
  await tx.token.deleteMany({ where: { leadId, purpose: 'opt-out' } })
  if (await tx.lead.count({ where: { id: leadId, ...everHadNextStep } }))
    await rewriteMorningMail(tx)
  await tx.leadEvent.create({
    data: { leadId, actor: 'Its sender or buyer is now its contact', type: 'contact-erased' },
  })
}

export const eraseFromOthersLeads = (subject: Subject) =>
  inSlices(async (tx) => {
    const leads = await tx.lead.findMany({ where: subject.named, include: withDetails, take: 3 })
    for (const lead of leads) await eraseContact(tx, lead, subject)
    return { count: leads.length }
  })

/** Each goes to the account of its contact, or waits for one, without its sender's campaign. */
export const unlinkLeadsSentForOthers = ({ sentForOthers }: Subject) =>
  inSlices(async (tx) => {
    const leads = await tx.lead.findMany({ where: sentForOthers, take: 5 })
    for (const { id, personId } of leads) {
      await tx.lead.update({
        where: { id },
        data: { userId: null, claimedByEmail: false, fingerprint: '', ...NO_ATTRIBUTION },
      })
      if (personId) await adoptLeads(tx, personId)
    }
    return { count: leads.length }
  })
