import { settings } from '../../settings/settings.server'

/** Where the owner's notifications are mailed. Only CONTACT_EMAIL may be shown to a visitor. */
export function ownerEmails() {
  const { NOTIFY_EMAILS, CONTACT_EMAIL } = settings()
  return [...new Set(NOTIFY_EMAILS ?? (CONTACT_EMAIL ? [CONTACT_EMAIL] : []))]
}

/** The setting that `ownerEmails` come from, for advice to staff and the operator. */
export const ownerEmailsSetting = () =>
  settings().NOTIFY_EMAILS ? 'NOTIFY_EMAILS' : 'CONTACT_EMAIL'

export const hasWebhook = () => Boolean(settings().NOTIFY_WEBHOOK_URL)
