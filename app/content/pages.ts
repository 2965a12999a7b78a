import { industries } from './industries'

/** The same for every anonymous visitor, so they are served from the page cache, as guides are. */
export const readingPaths = [
  '/',
  '/plans',
  '/industries',
  ...industries.map(({ slug }) => `/industries/${slug}`),
  '/resources',
  '/trust',
  '/terms',
  '/privacy',
  '/accessibility',
  '/accessibility/conformance',
]

/** With the guides, these make the sitemap. */
export const publicPaths = [
  ...readingPaths,
  '/audit',
  '/audit/sample-report',
  '/free-trial',
  '/enterprise',
  '/offer',
  '/start-now',
  '/book',
  '/contact',
]
