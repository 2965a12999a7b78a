import type { IncomingHttpHeaders } from 'node:http'
import { parseUrl } from '~/platform/forms/host-name'
import {
  clearSourceCookie,
  mayRecordSource,
  readCookie,
  SOURCE_COOKIE,
} from '~/platform/http/cookies.server'
import { parsePath } from '~/platform/http/urls'
import { once } from '~/platform/once'
import { settings } from '~/platform/settings/settings.server'
import type { Attribution } from './attribution'
import { cleanAttribution, isLandingPath, readAttribution, writeAttribution } from './cookie.server'

const tags = {
  utmSource: 'utm_source',
  utmMedium: 'utm_medium',
  utmCampaign: 'utm_campaign',
  utmTerm: 'utm_term',
  utmContent: 'utm_content',
} as const

const isTagged = (attribution: Attribution) =>
  Object.entries(attribution).some(([field, value]) => value && field in tags)

const hostOf = (url: string) => parseUrl(url)?.hostname.replace(/^www\./, '') ?? ''

const ownPages = once(() => `${settings().APP_URL}/`)

const ownHost = once(() => hostOf(settings().APP_URL))

function otherSite(referer: string) {
  const host = hostOf(referer)
  // Whoever comes from Polar is coming back from a checkout.
  return host === ownHost() || /(^|\.)polar\.sh$/.test(host) ? null : host
}

function arrivalAt(url: string, referer = '') {
  const { pathname, searchParams } = parsePath(url)
  const given = Object.entries(tags).map(([field, tag]) => [
    field,
    searchParams.getAll(tag).find(Boolean),
  ])
  const arrival = cleanAttribution({
    ...Object.fromEntries(given),
    landingPath: pathname,
    referrerHost: otherSite(referer),
  })
  // Links to other pages are in our own mail, so their referrer is only someone's webmail.
  return isTagged(arrival) || (arrival.referrerHost && isLandingPath(pathname)) ? arrival : null
}

/**
 * The `Set-Cookie` value that a request for a page is owed, if any. The first arrival stays, except
 * that a campaign replaces a bare referrer. The page cache calls this for every request, so one
 * with no tag and no foreign referrer must leave before anything is parsed.
 */
export function arrivalCookie(url: string, headers: IncomingHttpHeaders) {
  const { cookie, referer } = headers
  if (!mayRecordSource(headers['sec-gpc'])) {
    return readCookie(cookie, SOURCE_COOKIE) ? clearSourceCookie() : null
  }
  if (!url.includes('utm_') && (!referer || referer.startsWith(ownPages()))) return null
  // Another site that embeds one of our URLs has sent nobody here.
  if ((headers['sec-fetch-dest'] ?? 'document') !== 'document') return null

  const arrival = arrivalAt(url, headers['sec-fetch-site'] === 'same-origin' ? '' : referer)
  if (!arrival) return null
  const earlier = readAttribution(readCookie(cookie, SOURCE_COOKIE))
  const stays = isTagged(earlier) || (earlier.referrerHost && !isTagged(arrival))
  return stays ? null : writeAttribution(arrival)
}
