import { join } from 'node:path'
import * as z from 'zod'
import { builtInPaths } from '../../../app/content/built-in-paths'
import { footerLinks } from '../../../app/content/footer-links'
import { guideCategories, guideIcons, type Guide } from '../../../app/content/guide'
import type { Industry } from '../../../app/content/industries'
import type { Article } from './articles'
import { ContentError } from './content-error'
import { date, line } from './fields'

const WORDS_PER_MINUTE = 220

export const guideSchema = z.strictObject({
  title: line(70),
  description: line(170),
  category: z.enum(guideCategories),
  icon: z.enum(guideIcons),
  updated: date,
  related: z.array(line(100)).min(1),
  sources: z
    .array(
      z.strictObject({
        title: line(300),
        publisher: line(200),
        url: z.url({ protocol: /^https$/, error: 'must start with https://' }),
      }),
    )
    .min(1),
})

type GuideFile = Article<z.output<typeof guideSchema>>

export function toGuide(file: GuideFile, _index: number, all: GuideFile[]): Guide {
  const { frontMatter, path, body, contents, html } = file
  const related = frontMatter.related.map((slug, index) => {
    if (all.some((other) => other.path === `/${slug}`)) return `/${slug}`
    throw file.mistakeAt(['related', index], `names ${slug}, which is not a guide`)
  })
  const minutes = Math.ceil((body.match(/\p{L}\S*/gu)?.length ?? 0) / WORDS_PER_MINUTE)
  return { ...frontMatter, path, related, minutes, contents, html }
}

/** Pages that are not in the owner's folder link to some guides, which must therefore stay. */
export function checkLinkedGuides(folder: string, guides: Guide[], industries: Industry[]) {
  const inFooter = Object.values(footerLinks).flatMap((links) => links.map(([, path]) => path))
  const linked = [
    ...inFooter.map((path) => ({ path, from: 'the footer' })),
    ...industries.flatMap(({ slug, relatedGuides }) =>
      relatedGuides.map((guide) => ({ path: `/${guide}`, from: `/industries/${slug}` })),
    ),
  ]
  const known = [...builtInPaths, ...guides.map(({ path }) => path)]
  const dead = linked.find(({ path }) => !known.includes(path))
  if (dead) {
    const reason = `this file is missing, and ${dead.from} links to it`
    throw new ContentError(join(folder, `${dead.path}.md`), null, reason)
  }
}
