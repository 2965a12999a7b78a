import { settings } from '../settings/settings.server'
import { canSendMail } from './postmark.server'

/** The firm. A row has it as its recipient if it is left to a digest, or while no email is set. */
export const OWNER = 'owner'

/** Its URL is a secret, so a delivery has this as its recipient. */
export const WEBHOOK = 'webhook'

/** Where the owner's notifications are mailed. Only CONTACT_EMAIL may be shown to a visitor. */
export function ownerEmails() {
  const { NOTIFY_EMAILS, CONTACT_EMAIL } = settings()
  return [...new Set(NOTIFY_EMAILS ?? (CONTACT_EMAIL ? [CONTACT_EMAIL] : []))]
}

/** The setting that `ownerEmails` come from, for advice to staff and the operator. */
export const ownerEmailsSetting = () =>
  settings().NOTIFY_EMAILS ? 'NOTIFY_EMAILS' : 'CONTACT_EMAIL'

export const hasWebhook = () => Boolean(settings().NOTIFY_WEBHOOK_URL)

export const withWebhook = (emails: string[]) => (hasWebhook() ? [...emails, WEBHOOK] : emails)

/** The recipients of a notification's mail. With no email set, one mail waits for `OWNER`. */
export const ownerRecipients = () => (ownerEmails().length > 0 ? ownerEmails() : [OWNER])

/** While a setting is missing no delivery is attempted, so the row has no `lastError`. */
export function missingSetting(recipient: string) {
  if (recipient === WEBHOOK) return hasWebhook() ? null : 'NOTIFY_WEBHOOK_URL is not set'
  if (!canSendMail()) return 'POSTMARK_SERVER_TOKEN is not set'
  return recipient === OWNER ? 'CONTACT_EMAIL is not set' : null
}
