const TRIMMABLE = /[\s\u00ad\u180e\u200b-\u200f\u2060]/

/** Trims spaces and invisible characters, and drops control characters other than line breaks. */
export function cleanText(typed: string) {
  const text = typed.replace(/\r\n?/g, '\n').replace(/[^\P{Cc}\n\t]/gu, '')
  let start = 0
  let end = text.length
  while (start < end && TRIMMABLE.test(text.charAt(start))) start += 1
  while (end > start && TRIMMABLE.test(text.charAt(end - 1))) end -= 1
  return text.slice(start, end)
}

export const cleanLine = (typed: string) => cleanText(typed).replace(/[\n\t\u2028\u2029]+/g, ' ')
