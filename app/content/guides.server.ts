import compiled from '~/generated/guides'
import { guideCategories, type Guide, type GuideSummary } from './guide'

const order = (guide: Guide) => guideCategories.indexOf(guide.category)

export const guides = compiled.toSorted((a, b) => order(a) - order(b))

export const findGuide = (path: string) => guides.find((guide) => guide.path === path)

export function summarize(guide: Guide): GuideSummary {
  const { path, title, description, category, icon, minutes } = guide
  return { path, title, description, category, icon, minutes }
}

export const summariesOf = (paths: string[]) =>
  paths.flatMap((path) => findGuide(path) ?? []).map(summarize)
