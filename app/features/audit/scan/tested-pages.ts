import { z } from 'zod'
import { count, signal, text } from './fields'

const ruleId = z.string().regex(/^[a-z0-9-]{1,60}$/)

const page = z.object({
  kind: z.enum(['home', 'search', 'post', 'page']),
  path: text,
  engine: z.enum(['axe', 'static', 'none']),
  browser_problem: z.enum(['no_javascript', 'framing_blocked', 'failed']).nullable(),
  violations: z.array(z.object({ rule: ruleId, count, selectors: z.array(text).max(5) })).max(200),
  passed: z.array(ruleId).max(200),
  undecided: z.array(ruleId).max(200),
})

export const testedPages = signal({ pages: z.array(page).max(10) })

export type TestedPage = z.infer<typeof page>
