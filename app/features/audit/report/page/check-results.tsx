import { GROUPS } from '../../rules/groups'
import type { CheckResult } from '../report'

// The parts differ in lightness and outline, not in hue alone.
const STATUSES = [
  { status: 'fail', label: 'Failed', style: 'fill-danger stroke-surface stroke-2' },
  { status: 'pass', label: 'Passed', style: 'fill-success/45 stroke-surface stroke-2' },
  {
    status: 'not_checked',
    label: 'Not checked',
    style: 'fill-none stroke-edge [stroke-dasharray:3_3]',
  },
]

function GroupRow({ name, checks }: { name: string; checks: CheckResult[] }) {
  const parts = STATUSES.map((part) => ({
    ...part,
    count: checks.filter(({ status }) => status === part.status).length,
  })).filter(({ count }) => count > 0)
  const widthOf = (some: typeof parts) =>
    `${(100 * some.reduce((sum, { count }) => sum + count, 0)) / checks.length}%`
  return (
    <li className="grid grid-cols-1 items-center gap-x-5 gap-y-1 sm:grid-cols-[11rem_1fr_14rem]">
      <span className="font-medium">{name} </span>
      <svg aria-hidden="true" className="h-3.5 w-full overflow-visible">
        {parts.map((part, index) => (
          <rect
            key={part.status}
            x={widthOf(parts.slice(0, index))}
            width={widthOf([part])}
            height="100%"
            rx="3"
            className={part.style}
          />
        ))}
      </svg>
      <span className="text-small text-muted">
        {parts.map(({ count, label }) => `${count} ${label.toLowerCase()}`).join(', ')}
      </span>
    </li>
  )
}

/** Each bar has its numbers beside it, which are the chart's text equivalent. */
export function ChecksChart({ checks }: { checks: CheckResult[] }) {
  return (
    <figure className="card break-inside-avoid print:p-3">
      <figcaption className="flex flex-wrap items-baseline justify-between gap-x-6 gap-y-2">
        <span className="text-subheading">{checks.length} checks, by area</span>
        <span aria-hidden="true" className="flex flex-wrap gap-x-4 text-small text-muted">
          {STATUSES.map(({ label, style }) => (
            <span key={label} className="inline-flex items-center gap-1.5">
              <svg className={`size-3.5 overflow-visible ${style}`}>
                <rect width="100%" height="100%" rx="2" />
              </svg>
              {label}
            </span>
          ))}
        </span>
      </figcaption>
      <ul className="mt-6 space-y-4 md:space-y-3 print:mt-1 print:space-y-0">
        {GROUPS.map(({ id, name }) => (
          <GroupRow key={id} name={name} checks={checks.filter(({ group }) => group === id)} />
        ))}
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
