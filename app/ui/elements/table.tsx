import type { ReactNode } from 'react'

/** A table that scrolls sideways inside its own frame, by keyboard too, so the page never does. */
export function Table({ caption, children }: { caption: string; children: ReactNode }) {
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must reach it to scroll it
    <section aria-label={caption} tabIndex={0} className="table-frame">
      <table className="table">
        <caption className="sr-only">{caption}</caption>
        {children}
      </table>
    </section>
  )
}
