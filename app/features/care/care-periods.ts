/** The plugin checks in daily, so this many days without a word is more than a quiet weekend. */
export const SILENT_DAYS = 3
/** How late a scan may be, on a site that still checks in. */
export const OVERDUE_DAYS = 2
/** How long a connection outlives its plan, so that a renewal needs no visit to wp-admin. */
export const SUSPENSION_DAYS = 30
