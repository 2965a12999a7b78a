export const DOWNLOAD_DAYS = 30
/** Outlasts the plan's last phase, so that the same plugin can show what was fixed. */
export const PAIRING_DAYS = 90
export const REPORT_LINK_DAYS = 30
