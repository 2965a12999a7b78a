import type { ReactNode } from 'react'

type Props = { summary: ReactNode; effect: string; children: ReactNode }

/** A button that cannot be undone, folded away behind what it does. */
export function Fold({ summary, effect, children }: Props) {
  return (
    <details>
      <summary className="w-fit py-3 text-small font-semibold text-muted hover:text-ink">
        {summary}
      </summary>
      <p className="mb-3 text-small text-muted">{effect}</p>
      {children}
    </details>
  )
}
