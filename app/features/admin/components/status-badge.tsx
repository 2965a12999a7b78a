import { displayStatusLabels, type DisplayStatus } from '../labels'

const colors: Record<DisplayStatus, string> = {
  new: 'text-ink',
  overdue: 'text-danger',
  contacted: 'text-muted',
  won: 'bg-tint text-success',
  lost: 'border-dashed text-muted',
  spam: 'text-warning',
}

export function StatusBadge({ displayStatus }: { displayStatus: DisplayStatus }) {
  const needsAnswer = displayStatus === 'new' || displayStatus === 'overdue'
  return (
    <span className={`badge whitespace-nowrap ${colors[displayStatus]}`}>
      {needsAnswer && <span className="rounded-full border-3" />}
      {displayStatusLabels[displayStatus]}
    </span>
  )
}
