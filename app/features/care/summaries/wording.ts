import { plural } from '~/platform/text'
import { DAY, HOUR } from '~/platform/time'
import type { Figures } from './summary'

export function formatDuration(milliseconds: number) {
  if (milliseconds < HOUR) return 'under an hour'
  const hours = Math.round(milliseconds / HOUR)
  return hours < 24
    ? plural(hours, 'hour')
    : plural(Math.round((milliseconds / DAY) * 10) / 10, 'day')
}

/** Counts alone, so that it can go in a mail. */
export function figuresLine(figures: Figures) {
  const { scans, found, fixed, open, urgent, expected, expectedUrgent } = figures
  const grave = expectedUrgent.critical + expectedUrgent.high
  return [
    plural(scans, 'scan'),
    `${found} found`,
    `${fixed} fixed`,
    urgent > 0 ? `${open} open (${urgent} urgent)` : `${open} open`,
    ...(expected > 0 ? [`${expected} expected${grave > 0 ? ` (${grave} urgent)` : ''}`] : []),
  ].join(', ')
}
