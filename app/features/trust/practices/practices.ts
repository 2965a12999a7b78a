// The files in this folder hold each fact that both /privacy and /trust state. A phrase starts in
// lower case and has no final period, so that either page can build its own sentence around it.

export type BackupPolicy = { everyHours: number; keepDays: number; encrypted: boolean }

/** The facts that depend on settings. */
export type Practices = {
  backups: BackupPolicy
  calendarHost: string | null
  recordsLeadSources: boolean
  /** Whether notifications also go to a webhook. */
  postsNotifications: boolean
}

export const NO_TRACKING =
  'We use no analytics or advertising trackers, and we do not sell your data.'

export const asSentence = (phrase: string) => `${phrase.charAt(0).toUpperCase()}${phrase.slice(1)}.`
