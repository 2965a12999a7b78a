import { appendFileSync } from 'node:fs'
import { expect } from 'vitest'
import type { Check, Part } from '../../../app/content/evidence/types'

/** Set by `npm run audit:a11y`, to the file that lists each state that was checked. */
export const AUDIT_LOG = process.env.A11Y_AUDIT

/**
 * What each check found. One that had nothing to judge has no entry. axe has one for each
 * criterion, such as `axe 1.4.3`, and `axe advice` for its rules that belong to none.
 */
export type Findings = Partial<Record<Check | `axe ${string}`, string[]>>

export type State = {
  part: Part
  /** A page's path, or the name of a plugin's screen or a mail. */
  path: string
  js: boolean
  findings: Findings
}

export function merge(...all: Findings[]) {
  const merged: Record<string, string[]> = {}
  for (const [check, problems] of all.flatMap((findings) => Object.entries(findings))) {
    if (problems) merged[check] = [...new Set([...(merged[check] ?? []), ...problems])]
  }
  return merged as Findings
}

export const problemsIn = (findings: Findings) => [
  ...new Set(Object.values(findings).flatMap((problems) => problems ?? [])),
]

/** Adds a state to the audit's log, and fails the test if anything was found in it. */
export function record(state: State) {
  if (AUDIT_LOG) appendFileSync(AUDIT_LOG, `${JSON.stringify(state)}\n`)
  // Soft, so that one run reports every state of a journey. The audit knows these first words.
  expect.soft(problemsIn(state.findings), `Barriers in ${state.path}`).toEqual([])
}
