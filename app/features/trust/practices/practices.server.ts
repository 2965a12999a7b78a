import { settings } from '~/platform/settings/settings.server'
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
