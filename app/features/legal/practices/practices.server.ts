import { settings } from '~/platform/settings/settings.server'
import type { Practices } from './practices'

export function loadPractices(): Practices {
  const { BACKUP_EVERY_HOURS, BACKUP_KEEP_DAYS, CALENDAR_URL } = settings()
  return {
    backups: { everyHours: BACKUP_EVERY_HOURS, keepDays: BACKUP_KEEP_DAYS },
    calendarHost: CALENDAR_URL ? new URL(CALENDAR_URL).hostname : null,
  }
}
