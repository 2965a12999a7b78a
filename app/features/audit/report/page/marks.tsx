import { CircleHelp, LockOpen, Siren } from 'lucide-react'
import type { ReactNode } from 'react'
import type { Finding } from '../report'

type Props = { color?: string; children: ReactNode }

export const Mark = ({ color = 'text-muted', children }: Props) => (
  <span className={`mark ${color}`}>{children} </span>
)

export const NoSignInMark = () => (
  <Mark color="text-danger">
    <LockOpen className="size-4" />
    No sign-in needed
  </Mark>
)

export const UncertainMark = () => (
  <Mark color="text-warning">
    <CircleHelp className="size-4" />
    Uncertain
  </Mark>
)

export type Urgency = Pick<Finding, 'breakIn' | 'openToAnyone' | 'uncertain'>

/** What moves a finding up or down among those of its severity. */
export function UrgencyMarks({ breakIn, openToAnyone, uncertain }: Urgency) {
  return (
    <>
      {breakIn && (
        <Mark color="text-danger">
          <Siren className="size-4" />
          Sign of a break-in
        </Mark>
      )}
      {openToAnyone && <NoSignInMark />}
      {uncertain && <UncertainMark />}
    </>
  )
}
