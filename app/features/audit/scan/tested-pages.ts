import { z } from 'zod'
import { ABORT, count, signal, text } from './value-schemas'

const ruleId = z.string().regex(/^[a-z0-9-]{1,60}$/, ABORT)
const ruleIds = z.array(ruleId).max(200, ABORT)

/** One leading slash and nothing that a browser strips or reads as one, so it stays on its origin. */
const path = text.transform(
  (given) => `/${given.replace(/^[/\\]+/, '').replace(/[\\\s\p{Cc}]/gu, encodeURIComponent)}`,
)

const place = z.enum(['menu', 'header', 'footer', 'sidebar', 'document', 'content', 'other'])

/** One rule's failures in one place, on elements of one pattern. */
const violation = z.object({
  rule: ruleId,
  place,
  /** A selector with no positions, which the element's repeats share. */
  pattern: text,
  count,
  selectors: z.array(text).max(5, ABORT),
})

const results = z.object({
  violations: z.array(violation).max(200, ABORT),
  passed: ruleIds,
  undecided: ruleIds,
})

/** Its own results are the browser's at desktop width, or else those of the markup rules. */
const page = z.object({
  kind: z.enum(['home', 'search', 'product', 'archive', 'post', 'page']),
  path,
  engine: z.enum(['axe', 'static', 'none']),
  browser_problem: z.enum(['no_javascript', 'framing_blocked', 'failed', 'scheduled']).nullable(),
  /** What a visitor got in place of this page, which therefore was not tested. */
  stand_in: z.enum(['sign_in', 'other_page']).optional(),
  ...results.shape,
  /** Null if the test at phone width was tried and failed. */
  phone: results.nullish(),
  /** How the markup rules ended, where the browser ran too. */
  markup: z.object({ failed: ruleIds, passed: ruleIds }).optional(),
})

export const testedPages = signal({ pages: z.array(page).max(10, ABORT) })

export type TestedPage = z.infer<typeof page>
export type Results = z.infer<typeof results>
export type Violation = z.infer<typeof violation>
export type Place = z.infer<typeof place>
