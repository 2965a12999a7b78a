import { CircleAlert, CircleMinus, OctagonX, TriangleAlert } from 'lucide-react'
import type { Severity } from '../../rules/rule'
import { Mark } from './marks'

export const SEVERITY_STYLES = {
  critical: { label: 'Critical', color: 'text-danger', Icon: OctagonX },
  high: { label: 'High', color: 'text-warning', Icon: TriangleAlert },
  medium: { label: 'Medium', color: 'text-ink', Icon: CircleAlert },
  low: { label: 'Low', color: 'text-muted', Icon: CircleMinus },
}

/** Each has a shape of its own, so that it survives a black-and-white printer. */
export function SeverityIcon({ severity }: { severity: Severity }) {
  const { color, Icon } = SEVERITY_STYLES[severity]
  return <Icon className={`print:size-4 ${color}`} />
}

export function SeverityMark({ severity }: { severity: Severity }) {
  const { label, color, Icon } = SEVERITY_STYLES[severity]
  return (
    <Mark color={color}>
      <Icon className="size-4" />
      {label}
    </Mark>
  )
}
