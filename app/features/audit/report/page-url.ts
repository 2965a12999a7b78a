/** A tested page's URL. The path is the scanned site's word, so one that leads elsewhere gives null. */
export function pageUrl(siteUrl: string, path: string) {
  const { origin, protocol } = new URL(siteUrl)
  if (!URL.canParse(path, origin)) return null
  const url = new URL(path, origin)
  const isOwn = url.origin === origin && url.protocol === protocol && /^https?:$/.test(protocol)
  return isOwn && !url.username && !url.password ? url.href : null
}
