import { plural } from '~/platform/text'

/** The site promises everyone a reply within 24-48 hours, and staff are held to the first figure. */
export const USUAL_RESPONSE_HOURS = 24

/** Completes "within …". Null stands for the usual promise. */
export const responseTime = (hours: number | null) =>
  hours === null ? '24-48 hours' : plural(hours, 'hour')
