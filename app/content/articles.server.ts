import compiled from '~/generated/guides'
import pages from '~/generated/pages'
import { guideCategories, type Guide, type GuideSummary } from './guide'

const order = (guide: Guide) => guideCategories.indexOf(guide.category)

export const guides = compiled.toSorted((a, b) => order(a) - order(b))

const findGuide = (path: string) => guides.find((guide) => guide.path === path)

export function summarize(guide: Guide): GuideSummary {
  const { path, title, description, category, icon, minutes } = guide
  return { path, title, description, category, icon, minutes }
}

export const summariesOf = (paths: string[]) =>
  paths.flatMap((path) => findGuide(path) ?? []).map(summarize)

/** The page that one of the owner's Markdown files makes at this path. */
export function findArticle(path: string) {
  const guide = findGuide(path)
  if (guide) return { kind: 'guide' as const, guide, related: summariesOf(guide.related) }
  const page = pages.find((one) => one.path === path)
  return page && { kind: 'page' as const, page }
}
