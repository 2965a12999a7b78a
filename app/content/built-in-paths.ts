// Apart from `pages.ts`, because the build checks the owner's links against these.
import { industries } from './industries'

export const builtInReadingPaths = [
  '/',
  '/plans',
  '/industries',
  ...industries.map(({ slug }) => `/industries/${slug}`),
  '/resources',
  '/trust',
  '/privacy',
  '/accessibility',
  '/accessibility/conformance',
]

export const builtInPaths = [
  ...builtInReadingPaths,
  '/audit',
  '/audit/sample-report',
  '/free-trial',
  '/enterprise',
  '/offer',
  '/start-now',
  '/book',
  '/contact',
]
