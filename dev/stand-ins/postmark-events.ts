import type { Models } from 'postmark'
import type { Delivered } from './postmark'

/** What Postmark's webhook says when a mail that it took comes back. */
export const bounceOf = (
  message: Delivered,
  changes: Partial<Models.BounceWebhook> = {},
): Models.BounceWebhook => ({
  RecordType: 'Bounce',
  ID: 1,
  Type: 'HardBounce',
  TypeCode: 1,
  Name: 'Hard bounce',
  MessageID: message.MessageID,
  ServerID: 1,
  Description: 'The mailbox does not exist.',
  Details: `smtp;550 5.1.1 <${message.To}> is unknown`,
  Email: message.To ?? '',
  From: message.From,
  BouncedAt: new Date().toISOString(),
  DumpAvailable: false,
  Inactive: true,
  CanActivate: true,
  Subject: message.Subject,
  MessageStream: 'outbound',
  Metadata: message.Metadata ?? {},
  ...changes,
})

export const complaintOf = (message: Delivered): Models.SpamComplaintWebhook => ({
  ...bounceOf(message, { Type: 'SpamComplaint', TypeCode: 512, Name: 'Spam complaint' }),
  RecordType: 'SpamComplaint',
  CanActivate: false,
})
