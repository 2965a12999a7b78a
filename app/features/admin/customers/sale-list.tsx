import type { ReactNode } from 'react'
import { isHealthy, stateLabels, type StateName } from '~/features/billing/billing-state'
import type { SaleLine } from './sale-lines.server'

function colorOf(state: StateName) {
  if (state === 'past_due' || state === 'renewal_due') return 'text-danger'
  if (state === 'none' || state === 'ended') return 'border-dashed text-muted'
  return isHealthy(state) ? 'bg-tint text-success' : 'text-warning'
}

export const StateBadge = ({ state }: { state: StateName }) => (
  <span className={`badge whitespace-nowrap ${colorOf(state)}`}>{stateLabels[state]}</span>
)

type Props = { lines: SaleLine[]; action?: (line: SaleLine) => ReactNode }

export function SaleList({ lines, action }: Props) {
  return (
    <ul className="rows wrap-anywhere">
      {lines.map((line) => (
        <li key={line.id}>
          <p className="flex flex-wrap items-center justify-between gap-x-4 font-medium">
            {line.title} {line.state && <StateBadge state={line.state} />}
          </p>
          <p className="text-small text-muted">{line.text}</p>
          {action?.(line)}
        </li>
      ))}
    </ul>
  )
}
