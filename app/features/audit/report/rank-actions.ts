import type { Finding } from './report'

const FIRST_ACTIONS = 3

/** The most urgent findings that each call for something different, and are not in doubt. */
export function firstActions(findings: Finding[]) {
  const actions: Finding[] = []
  for (const finding of findings) {
    if (actions.length === FIRST_ACTIONS) break
    const isRepeat = finding.sameCauseAs || actions.some(({ fix }) => fix === finding.fix)
    if (!isRepeat && !(finding.uncertain && finding.severity === 'low')) actions.push(finding)
  }
  return actions
}
