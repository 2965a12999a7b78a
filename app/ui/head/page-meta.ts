import type { MetaDescriptor, MetaFunction } from '@remix-run/react'
import type { Site } from '../shell/site'

type PageFacts = {
  title: string
  description?: string
  /** Keeps the page out of search results. */
  noindex?: boolean
  type?: 'website' | 'article'
}

function describe(site: Site, path: string, page: PageFacts): MetaDescriptor[] {
  const title = { title: `${site.hasRejectedForm ? 'Error: ' : ''}${page.title} | ${site.name}` }
  const description = page.description ? [{ name: 'description', content: page.description }] : []
  if (page.noindex) return [title, ...description, { name: 'robots', content: 'noindex' }]
  const url = site.url + path
  return [
    title,
    ...description,
    { tagName: 'link', rel: 'canonical', href: url },
    { property: 'og:type', content: page.type ?? 'website' },
    { property: 'og:site_name', content: site.name },
    { property: 'og:title', content: page.title },
    { property: 'og:description', content: page.description },
    { property: 'og:url', content: url },
    { property: 'og:image', content: `${site.url}/social-card.png` },
    { property: 'og:image:width', content: '1200' },
    { property: 'og:image:height', content: '630' },
    { property: 'og:image:alt', content: 'Managed WordPress security and accessibility care' },
    { name: 'twitter:card', content: 'summary_large_image' },
  ]
}

type Args<Loader> = Parameters<MetaFunction<Loader>>[0]
type Data<Loader> = NonNullable<Args<Loader>['data']>
type FactsFrom<Loader> = (data: Data<Loader>, error: unknown) => PageFacts

/** A route's `meta`: its title, description, canonical link and sharing tags. */
export function pageMeta<Loader = unknown>(page: PageFacts | FactsFrom<Loader>) {
  return ({ matches, location, data, error }: Args<Loader>) => {
    // The first match is always the root route, whose data is the site.
    const site = matches[0]?.data as Site
    const facts = typeof page !== 'function' ? page : data && page(data, error)
    return describe(site, location.pathname, facts || { title: 'Error', noindex: true })
  }
}

/** The same for a page that search engines must leave out, which needs only a title. */
export const privateMeta = <Loader = unknown>(title: string | ((data: Data<Loader>) => string)) =>
  pageMeta<Loader>(
    typeof title === 'string'
      ? { title, noindex: true }
      : (data) => ({ title: title(data), noindex: true }),
  )
