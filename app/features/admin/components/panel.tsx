import { TriangleAlert } from 'lucide-react'
import type { ReactNode } from 'react'

export function Panel({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="min-w-0 rounded-xl border border-line bg-surface p-4 sm:p-5">
      <h2 className="mb-3 font-semibold">{title}</h2>
      {children}
    </section>
  )
}

export function Warning({ children }: { children: ReactNode }) {
  return (
    <div className="flex gap-3 rounded-xl border border-warning/40 bg-surface p-4">
      <TriangleAlert className="mt-0.5 text-warning" />
      <div className="min-w-0 wrap-anywhere">{children}</div>
    </div>
  )
}

export const Empty = ({ children }: { children: ReactNode }) => (
  <p className="rounded-xl border border-dashed border-edge/60 px-5 py-12 text-center text-muted">
    {children}
  </p>
)

type FoldProps = { summary: ReactNode; effect: string; children: ReactNode }

/** A button that cannot be undone, folded away behind what it does. */
export function Fold({ summary, effect, children }: FoldProps) {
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
