import { guides } from '~/content/articles.server'
import { publicPaths, REPORT_A_FLAW, securityContact } from '~/content/pages'
import { absoluteUrl, settings } from '~/platform/settings/settings.server'
import { DAY, dayOf, fromNow } from '~/platform/time'

const file = (type: string, lines: string[]) =>
  new Response(`${lines.join('\n')}\n`, {
    headers: { 'Content-Type': `${type}; charset=utf-8`, 'Cache-Control': 'public, max-age=3600' },
  })

const entry = (path: string, changed?: string) =>
  `<url><loc>${absoluteUrl(path)}</loc>${changed ? `<lastmod>${changed}</lastmod>` : ''}</url>`

export const sitemap = () =>
  file('application/xml', [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">',
    ...publicPaths.map((path) => entry(path)),
    ...guides.map(({ path, updated }) => entry(path, updated)),
    '</urlset>',
  ])

// Private pages are not listed: a crawler has to fetch one to see its `noindex`.
export const robots = () =>
  file('text/plain', [
    'User-agent: *',
    'Disallow: /api/',
    'Disallow: /downloads/',
    'Disallow: /webhooks/',
    '',
    `Sitemap: ${absoluteUrl('/sitemap.xml')}`,
  ])

/** RFC 9116. */
export function securityTxt() {
  const { APP_URL, CONTACT_EMAIL } = settings()
  return file('text/plain', [
    `Contact: ${securityContact(APP_URL, CONTACT_EMAIL)}`,
    `Expires: ${dayOf(fromNow(180 * DAY))}T00:00:00Z`,
    `Policy: ${absoluteUrl(`/trust#${REPORT_A_FLAW}`)}`,
    'Preferred-Languages: en',
    `Canonical: ${absoluteUrl('/.well-known/security.txt')}`,
  ])
}
