// A subject names what a finding is about, the same way in every rule and every scan.

export const fileSubject = (path: string) => `file:${path}`

export const softwareSubject = ({ type, slug }: { type: string; slug: string }) => `${type}:${slug}`

/** One page, tested one way. It is where a barrier was seen, and so is no cause. */
export const viewSubject = (way: 'markup' | 'desktop' | 'phone', path: string) =>
  `view:${way}:${path}`

export const isView = (subject: string) => subject.startsWith('view:')

/** Drops a page's markup where a browser saw the same page, since the browser overrules it. */
export function withoutOverruled(subjects: string[]) {
  const inBrowser = /^view:(desktop|phone):/
  const overruled = subjects
    .filter((subject) => inBrowser.test(subject))
    .map((subject) => subject.replace(inBrowser, 'view:markup:'))
  return subjects.filter((subject) => !overruled.includes(subject))
}

/** Whether a list has the subject. "file:" stands for every file, and "file:a/" for a folder's. */
export function coveredBy(list: string[]) {
  const exact = new Set(list)
  const prefixes = list.filter((entry) => !isView(entry) && /[:/]$/.test(entry))
  return (subject: string) =>
    exact.has(subject) || prefixes.some((prefix) => subject.startsWith(prefix))
}
