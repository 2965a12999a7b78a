import type { Grade } from '../report'

/** The first release's reports do not store their method, and this is the one that graded them. */
const FIRST_METHOD =
  'Security and accessibility each start at 100, and every finding takes a share of what is left: critical\u00a035%, high\u00a010%, medium\u00a03%, low\u00a01%. The lower of the two is the grade: A from 90, B from 80, C from 70, D from 60, otherwise F. What could not be checked costs nothing.'

export function GradingMethod({ method = FIRST_METHOD }: Grade) {
  return (
    <p className="mt-5 text-small text-muted print:mt-2">
      <strong className="text-ink">How the grade works.</strong> {method}
    </p>
  )
}
