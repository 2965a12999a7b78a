import { billingState, withBilling } from '~/features/billing/billing-state'
import { latestScanFirst } from '~/features/care/reports/stored-report.server'
import { attributionFacts } from '~/features/leads/attribution/attribution'
import { contactOf, detailsOf, answersOf, withDetails } from '~/features/leads/details'
import { NO_EMAIL } from '~/features/leads/kinds/phone'
import { payerOf } from '~/features/organizations/organization.server'
import { leadsAbout, mailTo } from '~/features/organizations/person.server'
import { db } from '~/platform/db/client.server'
import type { LeadEvent } from '~/platform/db/generated/client'
import { describeSuppression } from '~/platform/mail/suppression.server'
import { namesakeAt, sentenceCase } from '~/platform/text'
import { formatDate, formatDateTime } from '~/platform/time'
import { checkoutLine, invoiceRequestLine, subscriptionLine } from '../customers/sale-lines.server'
import { kindLabel } from '../labels'
import { rowOf } from '../lead-row.server'
import { mailLog } from '../outbox/mail-log.server'
import { confirmationOf } from '../send-again/confirmation.server'

/** Rows in each list. The personal-data export has no limit. */
const LIST_LIMIT = 100

const newestFirst = [{ createdAt: 'desc' }, { id: 'desc' }] as const

function headingOf({ type, text }: LeadEvent) {
  if (type === 'status') return `Marked ${sentenceCase(text ?? '')}`
  if (type === 'next-step')
    return text ? `Next step set for ${formatDate(text)}` : 'Next step cleared'
  if (type === 'confirmation-resent') return 'Asked for the confirmation to be sent again'
  if (type === 'report-resent') return 'Asked for a report’s link to be sent again'
  if (type === 'mention-edited') return 'Edited a mention of someone who asked to be forgotten'
  if (type === 'opted-in') return 'Opted in to advice by email again'
  if (type === 'released') return 'Released from spam'
  return type === 'opted-out' ? 'Opted out of advice by email' : sentenceCase(type)
}

const latest = { orderBy: [...newestFirst], take: LIST_LIMIT }

async function billingOf(leadId: { in: string[] }) {
  const query = { ...latest, where: { leadId } }
  return [
    ...(await db().invoiceRequest.findMany({ where: { leadId } })).map(invoiceRequestLine),
    ...(await db().subscription.findMany(query)).map(subscriptionLine),
    ...(await db().checkout.findMany(query)).map(checkoutLine),
  ]
}

async function customerOf(id: string | null | undefined) {
  const found = id && (await db().organization.findUnique({ where: { id }, include: withBilling }))
  return found ? { id: found.id, name: found.name, state: billingState(found).name } : null
}

/** A lead and everything else about its contact. The browser gets it all, so fields are picked. */
export async function loadLead(id: string) {
  const lead = await db().lead.findUnique({
    where: { id },
    include: {
      ...withDetails,
      events: { where: { type: 'taken-by-phone' } },
      person: { select: { id: true, email: true } },
      user: { select: { id: true, email: true, organizationId: true } },
    },
  })
  if (!lead) throw new Response('No such lead', { status: 404 })
  const { email, user, person: contact } = lead

  const others = await db().lead.findMany({
    ...latest,
    // Callers who gave no email are not one person.
    where: { ...leadsAbout(lead), NOT: [{ id }, { email: NO_EMAIL }] },
    include: withDetails,
  })
  const leadId = { in: [id, ...others.map((other) => other.id)] }
  const events = await db().leadEvent.findMany({
    ...latest,
    where: { leadId },
    include: { lead: { select: { kind: true, createdAt: true } } },
  })
  const reports = await db().report.findMany({
    ...latest,
    where: { leadId },
    orderBy: latestScanFirst,
    select: { id: true, grade: true, scannedAt: true, site: { select: { url: true } } },
  })
  const reportNames = reports.map(({ scannedAt, site }) => formatDateTime(scannedAt) + site.url)

  return {
    lead: {
      ...rowOf(lead),
      currentEmail: contact?.email ?? email,
      sentBy: user && user.id !== contact?.id ? user.email : null,
      status: lead.staffStatus,
      website: lead.website,
      siteId: lead.enquiry?.siteId ?? null,
      phone: contactOf(lead.kind, detailsOf(lead)).phone ?? null,
      received: formatDateTime(lead.createdAt),
      answers: answersOf(lead.kind, detailsOf(lead), 'page'),
      attribution: attributionFacts(lead),
      takenBy: lead.events[0]?.actor ?? null,
    },
    others: others.map(rowOf),
    history: events.map((event) => ({
      id: event.id,
      heading: headingOf(event),
      note: event.type === 'note' ? event.text : null,
      actor: event.actor,
      time: formatDateTime(event.createdAt),
      about:
        event.leadId === id
          ? null
          : `${kindLabel(event.lead.kind)} of ${formatDate(event.lead.createdAt)}`,
    })),
    reports: reports.map(({ id, grade, scannedAt, site }, index) => ({
      id,
      grade,
      website: site.url,
      time: formatDateTime(scannedAt) + namesakeAt(reportNames, index),
    })),
    billing: await billingOf(leadId),
    customer: await customerOf((await payerOf(db(), id)) ?? user?.organizationId),
    mail: await mailLog({ OR: [{ leadId }, mailTo(lead)] }, LIST_LIMIT),
    mailStopped: await describeSuppression(contact?.email ?? email),
    canConfirmAgain: !lead.flagged && confirmationOf(lead) !== null,
  }
}

export type LeadView = Awaited<ReturnType<typeof loadLead>>
