import { standingLabels, type Standing } from '../labels'

const colors: Record<Standing, string> = {
  new: 'text-ink',
  overdue: 'text-danger',
  contacted: 'text-muted',
  won: 'bg-tint text-accent',
  lost: 'border-dashed text-muted',
  spam: 'text-warning',
}

export function StandingBadge({ standing }: { standing: Standing }) {
  const needsAnswer = standing === 'new' || standing === 'overdue'
  return (
    <span className={`badge whitespace-nowrap ${colors[standing]}`}>
      {needsAnswer && <span className="size-1.5 rounded-full bg-current" />}
      {standingLabels[standing]}
    </span>
  )
}
