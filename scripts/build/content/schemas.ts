import * as z from 'zod'
import { guideCategories, guideIcons } from '../../../app/content/guide'
import type { Industry } from '../../../app/content/industries'

const text = z.string().trim().min(1)
const nonEmptyArray = <Item extends z.ZodType>(item: Item) => z.array(item).min(1)

export const frontMatterSchema = z.strictObject({
  title: text.max(70),
  description: text.max(170),
  category: z.enum(guideCategories),
  icon: z.enum(guideIcons),
  updated: z.iso.date(),
  related: nonEmptyArray(text),
  sources: nonEmptyArray(
    z.strictObject({ title: text, publisher: text, url: z.url({ protocol: /^https$/ }) }),
  ),
})

/** The build does not check types, so it checks the industries' fields itself. */
export const industrySchema: z.ZodType<Omit<Industry, 'slug'>> = z.object({
  name: text,
  title: text,
  description: text.max(170),
  mailSubject: text,
  lede: text,
  summary: z.object({ challenges: nonEmptyArray(text), solutions: nonEmptyArray(text) }),
  caseStudy: z.object({ title: text, description: text }),
  comparison: nonEmptyArray(z.object({ problem: text, solution: text })),
  challenges: nonEmptyArray(z.object({ title: text, challenge: text, solution: text })),
  features: nonEmptyArray(z.object({ title: text, description: text })),
  frameworks: nonEmptyArray(z.object({ name: text, support: text })),
  costs: nonEmptyArray(z.object({ figure: text, label: text, source: text })),
  relatedGuides: nonEmptyArray(text),
  closing: z.object({ title: text, text }),
})

export function parseOrThrow<Value>(schema: z.ZodType<Value>, given: unknown) {
  const result = schema.safeParse(given, {
    error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
  })
  if (result.success) return result.data
  throw new Error(
    result.error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`).join('; '),
  )
}
