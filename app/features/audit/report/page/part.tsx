import type { ReactNode } from 'react'

export const PARTS = {
  changes: 'Since the last scan',
  versions: 'Versions',
  plan: 'Remediation plan',
  findings: 'Findings',
  'not-checked': 'What was not checked',
  sources: 'Checks and sources',
}

export type PartId = keyof typeof PARTS

type Props = { id: PartId; lede?: ReactNode; children: ReactNode }

export function Part({ id, lede, children }: Props) {
  return (
    <section
      id={id}
      aria-label={PARTS[id]}
      tabIndex={-1}
      className="mt-14 first:mt-0 sm:mt-20 print:mt-6"
    >
      <div className="break-inside-avoid break-after-avoid">
        <h2 className="text-heading">{PARTS[id]}</h2>
        {lede && <p className="mt-2 max-w-2xl text-muted print:mt-0 print:max-w-none">{lede}</p>}
      </div>
      <div className="mt-6 print:mt-2">{children}</div>
    </section>
  )
}
