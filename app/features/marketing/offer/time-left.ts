import { DAY, HOUR, MINUTE, SECOND } from '~/platform/time'

/** A month after January 31 is the last day of February. All in UTC, which has no summer time. */
function addMonths(date: Date, months: number) {
  const [year, month] = [date.getUTCFullYear(), date.getUTCMonth() + months]
  const lastDay = new Date(Date.UTC(year, month + 1, 0)).getUTCDate()
  return new Date(date).setUTCFullYear(year, month, Math.min(date.getUTCDate(), lastDay))
}

/** Whole calendar months, then the rest. Null once the deadline has come. */
export function timeLeft(now: Date, deadline: Date) {
  if (now >= deadline) return null
  const years = deadline.getUTCFullYear() - now.getUTCFullYear()
  let months = years * 12 + deadline.getUTCMonth() - now.getUTCMonth()
  if (addMonths(now, months) > deadline.getTime()) months -= 1
  const rest = deadline.getTime() - addMonths(now, months)
  return {
    month: months,
    day: Math.floor(rest / DAY),
    hour: Math.floor((rest % DAY) / HOUR),
    minute: Math.floor((rest % HOUR) / MINUTE),
    second: Math.floor((rest % MINUTE) / SECOND),
  }
}
