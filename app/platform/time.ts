import { once } from './once'

export const SECOND = 1000
export const MINUTE = 60 * SECOND
export const HOUR = 60 * MINUTE
export const DAY = 24 * HOUR

export const fromNow = (milliseconds: number) => new Date(Date.now() + milliseconds)

/** Whether the text is a real date in the form 2027-01-31. */
export const isDay = (text: string) =>
  /^[12]\d{3}-\d\d-\d\d$/.test(text) && Boolean(new Date(text).toJSON()?.startsWith(text))

type Time = Date | string | number

/** The day in UTC, in the form 2027-01-31, which sorts as text. */
export const dayOf = (time: Time) => new Date(time).toISOString().slice(0, 10)

export const addDays = (day: string, days: number) => dayOf(Date.parse(day) + days * DAY)

/** Always UTC, so that the server and the browser print the same text. */
function dateFormat(options: Intl.DateTimeFormatOptions) {
  const formatter = once(() => new Intl.DateTimeFormat('en-US', { ...options, timeZone: 'UTC' }))
  return (time: Time) => formatter().format(new Date(time))
}

/** January 31, 2027 */
export const formatDate = dateFormat({ dateStyle: 'long' })
/** Jan 31, 2027 */
export const formatShortDate = dateFormat({ dateStyle: 'medium' })
/** Jan 31 */
export const formatShortDay = dateFormat({ month: 'short', day: 'numeric' })
/** January 2027 */
export const formatMonth = dateFormat({ month: 'long', year: 'numeric' })

export const formatDateTime = (date: Date | string) =>
  `${formatDate(date)}, ${new Date(date).toISOString().slice(11, 16)} UTC`

/** In hours for three days, since the promised reply time is in hours. */
export function formatAge(date: Date) {
  const age = Date.now() - date.getTime()
  if (age < MINUTE) return 'just now'
  if (age < HOUR) return `${Math.floor(age / MINUTE)} min ago`
  if (age < 3 * DAY) return `${Math.floor(age / HOUR)} h ago`
  return age < 30 * DAY ? `${Math.floor(age / DAY)} days ago` : formatShortDate(date)
}

/** The form that Excel reads as a time in every locale. */
export const formatSpreadsheetTime = (date: Date) =>
  date.toISOString().slice(0, 19).replace('T', ' ')
