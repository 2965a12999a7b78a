import { SIGN_IN_LINK } from '~/features/accounts/account-tokens.server'
import { PASSWORD_MIN } from '~/features/accounts/forms'
import { CUSTOMER_TIMEOUTS, STAFF_TIMEOUTS } from '~/features/accounts/session-store.server'
import { CIPHER, TOKEN_BYTES } from '~/platform/security/crypto.server'
import { isHttps, settings } from '~/platform/settings/settings.server'
import { plural } from '~/platform/text'
import { DAY, MINUTE } from '~/platform/time'
import type { Practices } from './practices'

export function loadPractices(): Practices {
  const given = settings()
  return {
    backups: {
      everyHours: given.BACKUP_EVERY_HOURS,
      keepDays: given.BACKUP_KEEP_DAYS,
      encrypted: Boolean(given.BACKUP_AGE_RECIPIENTS),
    },
    calendarHost: given.CALENDAR_URL ? new URL(given.CALENDAR_URL).hostname : null,
    recordsLeadSources: given.LEAD_SOURCES === 'on',
    postsNotifications: Boolean(given.NOTIFY_WEBHOOK_URL),
  }
}

const describeTimeouts = ({ idle, absolute }: typeof CUSTOMER_TIMEOUTS) =>
  `${plural(idle / DAY, 'day')} unused, or ${plural(absolute / DAY, 'day')} in all`

/** The figures that /trust quotes, from the code that enforces them. */
export const loadSafeguards = () => ({
  passwordMin: PASSWORD_MIN,
  customerSession: describeTimeouts(CUSTOMER_TIMEOUTS),
  staffSession: describeTimeouts(STAFF_TIMEOUTS),
  signInLink: plural(SIGN_IN_LINK.lifetime / MINUTE, 'minute'),
  tokenBits: TOKEN_BYTES * 8,
  cipher: CIPHER.toUpperCase(),
  isHttps: isHttps(),
  encryptsBackups: loadPractices().backups.encrypted,
})

export type Safeguards = ReturnType<typeof loadSafeguards>
