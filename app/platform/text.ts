export const plural = (count: number, one: string, many = `${one}s`) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`

// British, because the site's own text puts no comma before the last item.
const LISTS = {
  and: new Intl.ListFormat('en-GB', { type: 'conjunction' }),
  or: new Intl.ListFormat('en-GB', { type: 'disjunction' }),
}

/** "a, b and c", or "a, b or c". */
export const formatList = (items: Iterable<string>, word: keyof typeof LISTS = 'and') =>
  LISTS[word].format(items)

/** Counts code points, so that the cut never leaves half of one. */
export const truncate = (text: string, count: number) => [...text].slice(0, count).join('')

/** `past_due` reads as "Past due". */
export const sentenceCase = (code: string) =>
  code.charAt(0).toUpperCase() + code.slice(1).replace(/[_-]/g, ' ')

export const yesOrNo = (answer: boolean) => (answer ? 'Yes' : 'No')

/** `https://example.com/` reads as "example.com". */
export const displayUrl = (url: string) => url.replace(/^https?:\/\/|\/$/g, '')

/** What tells a name from the same one earlier in its list, as in " (2)", so that links differ. */
export function namesakeAt(names: string[], index: number) {
  const earlier = names.slice(0, index).filter((name) => name === names[index]).length
  return earlier > 0 ? ` (${earlier + 1})` : ''
}
