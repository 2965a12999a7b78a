import { siteNameOf } from '~/features/audit/report/report'

/** Its host, in punycode, and its path. */
export const nameOf = ({ url }: { url: string }) => siteNameOf({ siteUrl: url })

const withoutWww = (name: string) => name.replace(/^www\./, '')

/** Moving to HTTPS is one of the fixes, and nobody keeps a staging copy at `www`. */
export const isSameSite = (one: string, other: string) =>
  withoutWww(nameOf({ url: one })) === withoutWww(nameOf({ url: other }))

export const isSameHost = (one: string, other: string) =>
  withoutWww(new URL(one).host) === withoutWww(new URL(other).host)
