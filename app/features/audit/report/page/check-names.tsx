import type { CheckResult } from '../report'

// Names such as PHP and WordPress have a second capital, and keep their first.
const startInLowerCase = (text: string) =>
  text.replace(/^[A-Z](?=[a-z]*\b)/, (it) => it.toLowerCase())

type Props = {
  checks: CheckResult[]
  /** Phrases each as "Whether …", so that it cannot be read as a result. */
  asQuestion?: boolean
}

/** The accessibility rules are listed by axe-core id in one item, since there are 70 of them. */
export function CheckNames({ checks, asQuestion }: Props) {
  const axe = checks.filter(({ group }) => group === 'accessibility')
  return (
    <ul className="list-disc space-y-1 pl-5 text-small text-muted marker:text-edge print:space-y-0">
      {checks
        .filter((check) => !axe.includes(check))
        .map(({ id, expects, gaps }) => (
          <li key={id}>
            {asQuestion ? `Whether ${startInLowerCase(expects)}` : expects}
            {!asQuestion && gaps.length > 0 && ' (as far as we could check)'}
          </li>
        ))}
      {axe.length > 0 && (
        <li>Accessibility rules: {axe.map(({ expects }) => expects).join(', ')}</li>
      )}
    </ul>
  )
}
