import type { Mail } from '../db/generated/client'
import { hasWebhook, ownerEmails } from './owner/destinations.server'
import { canSendMail } from './postmark.server'

/** While a setting is missing no delivery is attempted, so the row has no `lastError`. */
export function missingSetting({ channel, recipient }: Pick<Mail, 'channel' | 'recipient'>) {
  if (channel === 'webhook') return hasWebhook() ? null : 'NOTIFY_WEBHOOK_URL is not set'
  if (!canSendMail()) return 'POSTMARK_SERVER_TOKEN is not set'
  return recipient || ownerEmails().length > 0 ? null : 'CONTACT_EMAIL is not set'
}
