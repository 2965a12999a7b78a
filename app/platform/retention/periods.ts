import { HOUR } from '../time'

/** Days for which the purge keeps each kind of row. /privacy and /trust quote them. */
export const RETENTION_DAYS = {
  /** After it expires, so that a late click is told that the link expired. */
  accountLink: 7,
  /** After it expires, so that an old link to a report can still offer to mail a new one. */
  leadLink: 730,
  /** Of mail that belongs to no lead, such as a sign-in link. A lead's mail stays with the lead. */
  mailLog: 90,
}

/** However old they look, since the clock may be wrong or backups may have been failing. */
export const BACKUPS_ALWAYS_KEPT = 3

/** Short, because a result can hold a session. A lead is known again for a day, by its answers. */
export const POST_RESULT_LIFETIME = HOUR
