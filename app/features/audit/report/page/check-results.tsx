import { GROUPS } from '../../rules/groups'
import type { CheckResult } from '../report'
import { tallyOf } from '../summarize'

const STYLES = {
  failed: 'fill-danger stroke-surface stroke-2',
  passed: 'fill-success/45 stroke-surface stroke-2',
  notChecked: 'fill-none stroke-edge [stroke-dasharray:3_3]',
}

function Bar({ failed, passed, notChecked }: ReturnType<typeof tallyOf>) {
  const share = (count: number) => `${(100 * count) / (failed + passed + notChecked || 1)}%`
  // The parts differ in lightness and outline, not in hue alone.
  const parts = [
    { from: 0, count: failed, className: STYLES.failed },
    { from: failed, count: passed, className: STYLES.passed },
    { from: failed + passed, count: notChecked, className: STYLES.notChecked },
  ].filter(({ count }) => count > 0)
  return (
    <svg aria-hidden="true" className="h-3.5 w-full overflow-visible">
      {parts.map(({ from, count, className }) => (
        <rect
          key={from}
          x={share(from)}
          width={share(count)}
          height="100%"
          rx="3"
          className={className}
        />
      ))}
    </svg>
  )
}

const LegendItem = ({ className, label }: { className: string; label: string }) => (
  <span className="inline-flex items-center gap-1.5">
    <svg className={`size-3.5 overflow-visible ${className}`}>
      <rect width="100%" height="100%" rx="2" />
    </svg>
    {label}
  </span>
)

/** Each bar has its numbers beside it, which are the chart's text equivalent. */
export function ChecksChart({ checks }: { checks: CheckResult[] }) {
  return (
    <figure className="card break-inside-avoid print:p-3">
      <figcaption className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-2">
        <span className="text-subheading">{checks.length} checks, by area</span>
        <span aria-hidden="true" className="flex flex-wrap gap-x-4 text-small text-muted">
          <LegendItem className={STYLES.failed} label="Failed" />
          <LegendItem className={STYLES.passed} label="Passed" />
          <LegendItem className={STYLES.notChecked} label="Not checked" />
        </span>
      </figcaption>
      <ul className="mt-6 space-y-4 md:space-y-3 print:mt-1 print:space-y-0">
        {GROUPS.map(({ id, name }) => {
          const tally = tallyOf(checks.filter(({ group }) => group === id))
          const counts = [
            tally.failed > 0 && `${tally.failed} failed`,
            tally.passed > 0 && `${tally.passed} passed`,
            tally.notChecked > 0 && `${tally.notChecked} not checked`,
          ]
          return (
            <li
              key={id}
              className="grid grid-cols-1 items-center gap-x-5 gap-y-1 sm:grid-cols-[11rem_1fr_14rem]"
            >
              <span className="font-medium">{name} </span>
              <Bar {...tally} />
              <span className="text-small text-muted">{counts.filter(Boolean).join(', ')}</span>
            </li>
          )
        })}
      </ul>
    </figure>
  )
}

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
