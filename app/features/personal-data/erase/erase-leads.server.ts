import { isOrderKind } from '~/features/billing/orders/order'
import { NO_ATTRIBUTION } from '~/features/leads/attribution/attribution'
import {
  contactOf,
  detailsOf,
  replaceContact,
  withDetails,
  type DetailedLead,
} from '~/features/leads/details'
import { rewriteMorningMail } from '~/features/leads/next-steps/morning-mail.server'
import { claimLeads } from '~/features/ownership/claim.server'
import { ownersOf, payerOf } from '~/features/ownership/organization.server'
import { holderOf, tenuresOf } from '~/features/ownership/tenure.server'
import { db, transact, type Transaction } from '~/platform/db/client.server'
import { lacking } from '~/platform/db/filters'
import { Prisma, type Lead, type User } from '~/platform/db/generated/client'
import { inSlices } from '~/platform/db/slices.server'
import { REPORTS_PER_SLICE } from '~/platform/retention/ownerless-sites.server'
import { ERASED } from '../mentions'
import type { Subject } from '../subject.server'

const LEADS_PER_SLICE = 25
export const ROWS_PER_SLICE = 200

/**
 * Takes leads off the morning mail, also off one that is waiting. That may list a lead whose date
 * has been cleared since, so it is the history that says whether to write it anew.
 */
export async function dropNextSteps(tx: Transaction, leads: Prisma.LeadWhereInput) {
  const where = { AND: [leads, { events: { some: { type: 'next-step' } } }] }
  const { count } = await tx.lead.updateMany({ where, data: { nextStepOn: null } })
  if (count > 0) await rewriteMorningMail(tx)
}

/** What hangs on a lead goes first, in slices, since one cascade could hold thousands of rows. */
export async function deleteOwnLeads({ own, emails }: Subject) {
  const total = { leads: 0, mail: 0 }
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

    await inSlices((tx) =>
      tx.report.deleteMany({ ...large, where: { leadId, site: { organizationId: null } } }),
    )
    await inSlices((tx) => tx.report.updateMany({ ...large, ...unlink, where: { leadId } }))
    await inSlices((tx) =>
      tx.mail.updateMany({ ...small, ...unlink, where: { leadId, recipient: { notIn: emails } } }),
    )
    await inSlices((tx) => tx.token.deleteMany({ ...small, where: { leadId } }))
    total.mail += await inSlices((tx) => tx.mail.deleteMany({ ...small, where: { leadId } }))
    total.leads += (await transact((tx) => tx.lead.deleteMany({ where: { id: leadId } }))).count
  }
}

/** Notes on an order are about the sale, and lose only the contact. Any others are about them. */
async function eraseFromFreeText(tx: Transaction, lead: DetailedLead) {
  if (!isOrderKind(lead.kind)) {
    return void (await tx.leadEvent.deleteMany({ where: { leadId: lead.id, type: 'note' } }))
  }
  const { name, phone, email } = contactOf(lead.kind, detailsOf(lead))
  for (const detail of [email, name, phone].filter(Boolean)) {
    await tx.$executeRaw`
      UPDATE lead_events SET text = replace(text, ${detail}, ${ERASED})
      WHERE lead_id = ${lead.id} AND type = 'note'`
    for (const table of ['invoice_requests', 'subscriptions']) {
      await tx.$executeRaw`
        UPDATE ${Prisma.raw(table)} SET bill_to = replace(bill_to, ${detail}, ${ERASED}) WHERE lead_id = ${lead.id}`
    }
  }
}

/** The lead's sender, or else an owner of the organization that bought it. */
export async function nextContactOf(tx: Transaction, lead: Lead, { user }: Subject) {
  const isSentByOther = lead.userId && lead.userId !== user?.id
  const id = isSentByOther
    ? lead.userId
    : (await ownersOf(tx, (await payerOf(tx, lead.id)) ?? ''))[0]?.id
  return tx.user.findUnique({ where: { id: id ?? '' } })
}

/** Someone else becomes the contact, so that the order and its reports still reach them. */
async function eraseContact(tx: Transaction, lead: DetailedLead, next: User | null) {
  const { id: leadId, createdAt } = lead
  // An email that was theirs at the lead's time: their present one may have been someone else's.
  const tenures = next ? await tenuresOf(tx, next) : []
  const { email = ERASED } =
    tenures.find(
      ({ createdAt: { gt, lte } }) => (!gt || gt < createdAt) && (!lte || lte >= createdAt),
    ) ?? {}
  await eraseFromFreeText(tx, lead)
  await replaceContact(tx, lead, { email, name: ERASED, phone: null })
  await tx.lead.update({
    where: { id: leadId },
    data: {
      email,
      name: null,
      userId: next?.id ?? null,
      claimedByEmail: false,
      fingerprint: '',
      ...NO_ATTRIBUTION,
      searchable: false,
    },
  })
  await tx.leadWord.deleteMany({ where: { leadId } })
  await tx.auditRequest.updateMany({
    where: { id: leadId },
    data: { optedIn: false, optedInAt: null, optInWording: null, optedOutAt: null },
  })
  await tx.token.deleteMany({ where: { leadId, purpose: 'opt-out' } })
  // An unsent notification of the lead holds the same details.
  await tx.mail.deleteMany({
    where: {
      leadId,
      ...lacking('recipient'),
      body: { not: null },
      kind: { not: { startsWith: 'owner-subscription' } },
    },
  })
  await tx.leadEvent.create({
    data: { leadId, actor: 'Its sender or buyer is now its contact', type: 'contact-erased' },
  })
}

export const eraseFromOthersLeads = (subject: Subject) =>
  inSlices(async (tx) => {
    const leads = await tx.lead.findMany({ where: subject.named, include: withDetails, take: 3 })
    for (const lead of leads) await eraseContact(tx, lead, await nextContactOf(tx, lead, subject))
    return { count: leads.length }
  })

/** Each goes to the account of its contact, or waits for one, without its sender's campaign. */
export const unlinkLeadsSentForOthers = ({ sentForOthers }: Subject) =>
  inSlices(async (tx) => {
    const leads = await tx.lead.findMany({ where: sentForOthers, take: 5 })
    for (const { id, email, createdAt } of leads) {
      await tx.lead.update({
        where: { id },
        data: { userId: null, claimedByEmail: false, fingerprint: '', ...NO_ATTRIBUTION },
      })
      const contact = await holderOf(tx, email, createdAt)
      if (contact) await claimLeads(tx, contact)
    }
    return { count: leads.length }
  })
