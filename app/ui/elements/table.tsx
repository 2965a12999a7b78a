import type { ReactNode } from 'react'
import { withColumnLabels } from './column-labels'

type Props = {
  caption: string
  /**
   * How it fits a narrow screen. `stacked` puts each value under its column's label. `columns`
   * keeps a few short values side by side, under headers that stay in view.
   */
  narrow?: 'stacked' | 'columns'
  className?: string
  /** A `thead` and a `tbody`, whose rows each start with their header. */
  children: ReactNode
}

/** The layouts are in `ui/styles/table.css`. On a wide screen, a wider table scrolls in its frame. */
export function Table({ caption, narrow = 'stacked', className = '', children }: Props) {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must reach it to scroll it
    <section aria-label={caption} tabIndex={0} className={`table-frame ${className}`.trim()}>
      <table className="table">
        <caption className="sr-only">{caption}</caption>
        {narrow === 'stacked' ? withColumnLabels(children) : children}
      </table>
    </section>
  )
}
