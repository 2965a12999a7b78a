import { formatPrice } from '~/content/catalog'
import { isRunning } from '~/features/billing/subscription-status'
import { contactOf, detailsOf, answersOf, withDetails } from '~/features/leads/details'
import { db } from '~/platform/db/client.server'
import type { LeadEvent, Subscription } from '~/platform/db/generated/client'
import { describeSuppression } from '~/platform/mail/bounces/suppression.server'
import { sentenceCase } from '~/platform/text'
import { formatDate, formatDateTime } from '~/platform/time'
import { kindLabel } from '../labels'
import { rowOf } from '../lead-row.server'
import { mailLog } from '../outbox/mail-log.server'

/** Rows in each list. The personal-data export has no limit. */
const LIST_LIMIT = 100

const newestFirst = [{ createdAt: 'desc' }, { id: 'desc' }] as const

function headingOf({ type, text }: LeadEvent) {
  if (type === 'status') return `Marked ${sentenceCase(text ?? '')}`
  if (type === 'released') return 'Released from spam'
  return type === 'opted-out' ? 'Opted out of advice by email' : sentenceCase(type)
}

function datesOf({ status, currentPeriodEnd, ...rest }: Subscription) {
  const next = rest.cancelAtPeriodEnd ? 'Ends' : status === 'trialing' ? 'First charge' : 'Renews'
  return [
    isRunning({ status }) && currentPeriodEnd && `${next} ${formatDate(currentPeriodEnd)}.`,
    rest.firstPaidAt ? `First paid ${formatDate(rest.firstPaidAt)}.` : 'Nothing paid yet.',
  ]
    .filter(Boolean)
    .join(' ')
}

async function billingOf(email: string) {
  const query = { where: { lead: { email } }, orderBy: [...newestFirst], take: LIST_LIMIT }
  const line = (what: string, row: { id: string; status: string; amountCents: number }) => ({
    id: row.id,
    title: `${what}, ${formatPrice(row.amountCents)} a month`,
    status: sentenceCase(row.status),
  })
  return [
    ...(await db().subscription.findMany(query)).map((subscription) => ({
      ...line('Subscription', subscription),
      dates: datesOf(subscription),
    })),
    ...(await db().checkout.findMany(query)).map((checkout) => ({
      ...line('Checkout', checkout),
      dates: `Opened ${formatDateTime(checkout.createdAt)}.`,
    })),
  ]
}

/** A lead and everything else from its email. The browser gets it all, so fields are picked. */
export async function loadLead(id: string) {
  const lead = await db().lead.findUnique({ where: { id }, include: withDetails })
  if (!lead) throw new Response('No such lead', { status: 404 })
  const { email } = lead
  const latest = { orderBy: [...newestFirst], take: LIST_LIMIT }

  const others = await db().lead.findMany({
    ...latest,
    where: { email, id: { not: id } },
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
    select: { id: true, grade: true, createdAt: true, lead: { select: { website: true } } },
  })

  return {
    lead: {
      ...rowOf(lead),
      status: lead.staffStatus,
      website: lead.website,
      phone: contactOf(lead.kind, detailsOf(lead)).phone ?? null,
      received: formatDateTime(lead.createdAt),
      answers: answersOf(lead.kind, detailsOf(lead), 'page'),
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
    reports: reports.map(({ id, grade, createdAt, lead: { website } }) => ({
      id,
      grade,
      website,
      time: formatDateTime(createdAt),
    })),
    billing: await billingOf(email),
    mail: await mailLog({ OR: [{ leadId }, { recipient: email }] }, LIST_LIMIT),
    mailStopped: await describeSuppression(email),
  }
}

export type LeadView = Awaited<ReturnType<typeof loadLead>>
