import { loadBillingState } from '~/features/billing/billing-state'
import { stillPayable } from '~/features/billing/checkout/close-checkouts.server'
import { leadKinds } from '~/features/leads/kinds'
import { db } from '~/platform/db/client.server'
import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import { countHoldings } from '../holdings.server'
import type { Subject } from '../subject.server'
import { planDeparture, type Departure } from './departure.server'
import { nextContactOf } from './erase-leads.server'

const NAMED_SHOWN = 10

type Line = { what: string; whose: string }

async function namedLines(subject: Subject, total: number): Promise<Line[]> {
  const leads = await db().lead.findMany({ where: subject.named, take: NAMED_SHOWN })
  const lines: Line[] = []
  for (const lead of leads) {
    const next = await nextContactOf(db(), lead, subject)
    lines.push({
      what: `${leadKinds[lead.kind].names.account} of ${formatDate(lead.createdAt)}, with any subscription and reports`,
      whose: `Belongs to ${next?.email}, who becomes its contact`,
    })
  }
  const rest = total - lines.length
  return rest > 0
    ? [...lines, { what: plural(rest, 'more such lead'), whose: 'Each belongs to its sender' }]
    : lines
}

async function organizationLines(departure: Departure): Promise<Line[]> {
  const { organization, isLastMember, heir, blocker } = departure
  if (!isLastMember) {
    const whose = `Belongs to its other members${heir ? `, and ${heir.email} becomes its owner` : ''}`
    return [
      { what: `${organization.name}, with its subscription, sites and reports`, whose },
      {
        what: 'What they typed for it, such as Bill To or why a finding is expected',
        whose:
          'It is the organization’s own text, and its invoices need Bill To. Edit any mention below',
      },
    ]
  }
  if (blocker) return []
  const { running } = await loadBillingState(db(), organization.id)
  const isPayable = await stillPayable(db(), { organizationId: organization.id })
  const whose = 'Belongs to nobody, and has no name or email'
  return [
    ...(running.length > 0 ? ['the canceled subscription, until Polar ends it'] : []),
    ...(isPayable ? ['their open checkout, so that a late payment is refunded'] : []),
  ].map((what) => ({ what: `A record of ${what}`, whose }))
}

/** What an erasure would remove, and what it would leave to whom. */
export async function previewErasure(subject: Subject) {
  const departure = await planDeparture(db(), subject.user?.id)
  const counts = await countHoldings(subject)
  const stays = [
    ...(departure ? await organizationLines(departure) : []),
    ...(await namedLines(subject, counts.contacts)),
  ]
  if (counts.sentForOthers > 0) {
    stays.push({
      what: `${plural(counts.sentForOthers, 'lead')} that they sent for other people, with notes and reports`,
      whose: 'Each belongs to its contact',
    })
  }
  return {
    departure,
    closing: departure?.isLastMember ? departure.organization.name : null,
    counts,
    stays,
  }
}
