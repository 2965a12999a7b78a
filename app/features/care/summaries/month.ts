// A month is text such as `2027-01`, in UTC, so months sort as text.

export const monthOf = (date: Date) => date.toISOString().slice(0, 7)

export const startOf = (month: string) => new Date(`${month}-01T00:00:00Z`)

/** The first moment after it. */
export function endOf(month: string) {
  const date = startOf(month)
  date.setUTCMonth(date.getUTCMonth() + 1)
  return date
}

export const lastDayOf = (month: string) => new Date(endOf(month).getTime() - 1)

/** From the month of a date up to the current one. */
export function monthsSince(date: Date) {
  const [months, current]: [string[], string] = [[], monthOf(new Date())]
  for (let month = monthOf(date); month <= current; month = monthOf(endOf(month))) {
    months.push(month)
  }
  return months
}
