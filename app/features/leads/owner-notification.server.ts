import type { LeadKind } from '~/platform/db/generated/client'
import type { Message } from '~/platform/mail/message'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { attributionFacts, type Attribution } from './attribution/attribution'
import { announcementOf, answersOf } from './details'
import { leadKinds } from './kinds'
import type { Announcement } from './kinds/description'

function usualAnnouncement(kind: LeadKind): Announcement {
  const name = leadKinds[kind].names.notification
  return {
    kind: `owner-${name.replace(/ /g, '-')}`,
    subject: `New ${name}`,
    expectation: 'They expect to hear from us within 24-48 hours.',
  }
}

export function ownerNotification(
  kind: LeadKind,
  row: { id: string; email: string },
  attribution: Attribution,
): Message {
  const { expectation, ...names } = announcementOf(kind, row) ?? usualAnnouncement(kind)
  return {
    ...names,
    blocks: [
      { facts: [...answersOf(kind, row, 'mail'), ...attributionFacts(attribution)] },
      `${expectation} A reply goes to them.`,
      { button: 'Open in the back office', url: absoluteUrl(`/admin/leads/${row.id}`) },
    ],
    replyTo: row.email,
  }
}
