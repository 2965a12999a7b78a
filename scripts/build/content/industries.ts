import * as z from 'zod'
import type { Industry } from '../../../app/content/industries'
import { ContentError } from './content-error'

const text = z.string().trim().min(1)
const nonEmptyArray = <Item extends z.ZodType>(item: Item) => z.array(item).min(1)

const schema: z.ZodType<Omit<Industry, 'slug'>> = z.object({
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

/** The build does not check types, so it checks an industry's fields itself. */
export function checkIndustry(industry: Industry) {
  const { error } = schema.safeParse(industry, {
    error: (issue) => (issue.input === undefined ? 'is missing' : undefined),
  })
  if (!error) return
  const faults = error.issues.map(({ path, message }) => `${path.join('.')}: ${message}`)
  throw new ContentError(`app/content/industries/${industry.slug}.ts`, null, faults.join('; '))
}
