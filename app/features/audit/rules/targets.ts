// A target names what a finding is about, the same way in every rule and every scan.

export const fileTarget = (path: string) => `file:${path}`

export const softwareTarget = ({ type, slug }: { type: string; slug: string }) => `${type}:${slug}`

/** One page, tested one way. It is where a barrier was seen, and so is no cause. */
export const viewTarget = (way: 'markup' | 'desktop' | 'phone', path: string) =>
  `view:${way}:${path}`

export const isView = (target: string) => target.startsWith('view:')

export const causesOf = ({ targets }: { targets: string[] }) => targets.filter((it) => !isView(it))

/** Drops a page's markup where a browser saw the same page, since the browser overrules it. */
export function withoutOverruled(targets: string[]) {
  const inBrowser = /^view:(desktop|phone):/
  const overruled = targets
    .filter((target) => inBrowser.test(target))
    .map((target) => target.replace(inBrowser, 'view:markup:'))
  return targets.filter((target) => !overruled.includes(target))
}

/** Whether a list has the target. "file:" stands for every file, and "file:a/" for a folder's. */
export function coveredBy(list: string[]) {
  const exact = new Set(list)
  const prefixes = list.filter((entry) => !isView(entry) && /[:/]$/.test(entry))
  return (target: string) =>
    exact.has(target) || prefixes.some((prefix) => target.startsWith(prefix))
}
