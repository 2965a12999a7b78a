import { Info } from 'lucide-react'
import type { ReactNode } from 'react'

/** A static note. Unlike a notice it takes no focus and raises no toast. */
export function Callout({ title, children }: { title?: string; children: ReactNode }) {
  return (
    <div className="flex gap-3 rounded-xl border border-accent/25 bg-tint p-4 wrap-anywhere">
      <Info className="mt-0.5 text-accent" />
      <div className="min-w-0 text-muted">
        {title && <p className="font-semibold text-ink">{title}</p>}
        {children}
      </div>
    </div>
  )
}
