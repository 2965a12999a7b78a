import { ChevronRight } from 'lucide-react'
import type { ReactNode } from 'react'

type FoldProps = {
  label: string
  /** Tells it from others of the same label, for a screen reader. */
  about?: string
  children: ReactNode
}

/** Closed, it prints as a line that says where its content is. */
export function Fold({ label, about, children }: FoldProps) {
  return (
    <details className="group/fold">
      <summary className="flex min-h-11 w-fit list-none items-center gap-1.5 text-small font-semibold text-accent hover:underline print:min-h-0 print:font-normal print:text-muted print:group-open/fold:hidden [&::-webkit-details-marker]:hidden">
        <ChevronRight className="size-4 print:hidden [[open]>summary>&]:rotate-90" />
        <span>
          {label}
          {about && <span className="sr-only">: {about}</span>}
          <span className="hidden print:inline">: see the online report.</span>
        </span>
      </summary>
      {children}
    </details>
  )
}

type ListProps = {
  /** Each is an `<li>`. */
  items: ReactNode[]
  shown: number
  /** What the items are, in the plural. */
  noun: string
  className?: string
}

/** A list whose tail is folded. A tail of one would take no less room, so it stays in view. */
export function FoldedList({ items, shown, noun, className }: ListProps) {
  const rest = items.length > shown + 1 ? items.slice(shown) : []
  return (
    <>
      <ul className={className}>{items.slice(0, items.length - rest.length)}</ul>
      {rest.length > 0 && (
        <Fold label={`${rest.length.toLocaleString('en-US')} more ${noun}`}>
          <ul className={className}>{rest}</ul>
        </Fold>
      )}
    </>
  )
}
