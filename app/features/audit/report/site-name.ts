import type { Report } from './report'

export type ShownReport = Report & {
  /** The name as its owner writes it, since `URL` gives a host in punycode. */
  siteName?: string
  /** Only the fact: whoever has this report's link has no right to the next one's date or grade. */
  hasNewerScan?: boolean
}

export function siteNameOf({ siteUrl }: Pick<Report, 'siteUrl'>) {
  const { host, pathname } = new URL(siteUrl)
  return host + pathname.replace(/\/$/, '')
}
