import { CircleCheck } from 'lucide-react'
import type { FindingSummary } from '../report'
import { FoldedList } from './fold'
import { SEVERITY_STYLES, SeverityIcon } from './marks'

const SHOWN = 6

/** A finding's id can hold a plugin's folder name, which can hold anything. */
export const anchorOf = ({ id }: FindingSummary) =>
  `finding-${id.replace(/[^a-z0-9-]/g, (character) => `_${character.charCodeAt(0)}_`)}`

type Props = {
  finding: FindingSummary
  /** Only an open finding is in this report to link to. */
  state?: 'open' | 'fixed' | 'unseen'
}

function FindingRow({ finding, state = 'open' }: Props) {
  const row = 'flex items-center gap-3 py-1.5 leading-snug wrap-anywhere print:gap-2 print:py-0'
  const content = (
    <>
      {state === 'fixed' ? (
        <CircleCheck className="text-success print:size-4" />
      ) : (
        <SeverityIcon severity={finding.severity} />
      )}
      <span>
        <span className="sr-only">{SEVERITY_STYLES[finding.severity].label}: </span>
        {finding.title}
      </span>
    </>
  )
  if (state !== 'open') return <span className={row}>{content}</span>
  return (
    <a
      href={`#${anchorOf(finding)}`}
      className={`${row} min-h-11 underline decoration-edge underline-offset-4 hover:decoration-ink print:min-h-0 print:no-underline`}
    >
      {content}
    </a>
  )
}

export function FindingLinks({
  findings,
  state,
}: { findings: FindingSummary[] } & Pick<Props, 'state'>) {
  const items = findings.map((finding) => (
    <li key={finding.id}>
      <FindingRow finding={finding} state={state} />
    </li>
  ))
  const className = 'grid grid-cols-1 gap-x-8 sm:grid-cols-2'
  return <FoldedList items={items} shown={SHOWN} noun="findings" className={className} />
}
