import {
  CircleAlert,
  CircleHelp,
  CircleMinus,
  LockOpen,
  OctagonX,
  Siren,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react'
import type { ReactNode } from 'react'
import type { Severity } from '../../rules/rule'
import type { Finding } from '../report'

type Props = { color?: string; Icon?: LucideIcon; children: ReactNode }

export const Mark = ({ color = 'text-muted', Icon, children }: Props) => (
  <span className={`mark ${color}`}>
    {Icon && <Icon className="size-4" />}
    {children}{' '}
  </span>
)

export const NoSignInMark = () => (
  <Mark color="text-danger" Icon={LockOpen}>
    No sign-in needed
  </Mark>
)

export const UncertainMark = () => (
  <Mark color="text-warning" Icon={CircleHelp}>
    Uncertain
  </Mark>
)

type Urgency = Pick<Finding, 'breakIn' | 'openToAnyone' | 'uncertain'>

/** What moves a finding up or down among those of its severity. */
export function UrgencyMarks({ breakIn, openToAnyone, uncertain }: Urgency) {
  return (
    <>
      {breakIn && (
        <Mark color="text-danger" Icon={Siren}>
          Sign of a break-in
        </Mark>
      )}
      {openToAnyone && <NoSignInMark />}
      {uncertain && <UncertainMark />}
    </>
  )
}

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
  const { label, ...style } = SEVERITY_STYLES[severity]
  return <Mark {...style}>{label}</Mark>
}
