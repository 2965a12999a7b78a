import type { LeadKind } from '~/platform/db/generated/client'
import type { Message } from '~/platform/mail/message'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { answersOf } from './details'
import { leadKinds } from './kinds'

export function ownerNotification(kind: LeadKind, row: { id: string; email: string }): Message {
  const name = leadKinds[kind].names.notification
  return {
    kind: `owner-${name.replace(/ /g, '-')}`,
    subject: `New ${name}`,
    heading: `New ${name}`,
    blocks: [
      { facts: answersOf(kind, row, 'mail') },
      'They expect to hear from us within 24-48 hours. A reply goes to them.',
      { button: 'Open in the back office', url: absoluteUrl(`/admin/leads/${row.id}`) },
    ],
    replyTo: row.email,
  }
}
