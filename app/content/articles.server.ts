import pages from '~/generated/pages'
import { findGuide, summariesOf } from './guides.server'

/** The page that one of the owner's Markdown files makes at this path. */
export function findArticle(path: string) {
  const guide = findGuide(path)
  if (guide) return { kind: 'guide' as const, guide, related: summariesOf(guide.related) }
  const page = pages.find((one) => one.path === path)
  return page && { kind: 'page' as const, page }
}
