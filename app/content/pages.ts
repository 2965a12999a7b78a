import ownerPages from '../generated/page-links'
import { builtInPaths, builtInReadingPaths } from './built-in-paths'

const ownerPaths = ownerPages.map(({ path }) => path)

/** The same for every anonymous visitor, so they are served from the page cache, as guides are. */
export const readingPaths = [...builtInReadingPaths, ...ownerPaths]

/** With the guides, these make the sitemap. */
export const publicPaths = [...builtInPaths, ...ownerPaths]

/** What a regulated buyer asks for. Each exists once the owner has written it. */
export const buyerDocuments = [
  { path: '/data-processing', title: 'Data-processing terms', askFor: 'data-processing terms' },
  { path: '/service-levels', title: 'Service levels', askFor: 'service levels for your contract' },
].map((document) => ({ ...document, isPublished: ownerPaths.includes(document.path) }))

/** The id of the section of /trust that says how to report a flaw. */
export const REPORT_A_FLAW = 'report-a-flaw'

/** Where a flaw is reported, for both /trust and security.txt. */
export const securityContact = (siteUrl: string, email?: string | null) =>
  email ? `mailto:${email}` : `${siteUrl}/contact`
