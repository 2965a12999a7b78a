import type { ReactNode } from 'react'

type HeadingProps = { eyebrow?: string; title: string; lede?: ReactNode }

export function SectionHeading({ eyebrow, title, lede }: HeadingProps) {
  return (
    <div className="max-w-2xl">
      {eyebrow && <p className="eyebrow mb-4">{eyebrow}</p>}
      <h2 className="text-title">{title}</h2>
      {lede && <p className="mt-5 text-lede text-muted">{lede}</p>}
    </div>
  )
}

type Props = HeadingProps & {
  id?: string
  /** Sets the section on a band of its own. */
  banded?: boolean
  /** Puts the heading beside the content, with this under it. */
  beside?: ReactNode
  children: ReactNode
}

export function Section({ id, banded, beside, children, ...heading }: Props) {
  return (
    <section id={id} className={banded ? 'border-y border-line bg-surface' : undefined}>
      <div
        className={`wrap grid break-inside-avoid grid-cols-1 gap-10 py-16 sm:gap-14 sm:py-24 print:gap-6 print:py-6 ${beside ? 'lg:grid-cols-[5fr_7fr] lg:gap-20' : ''}`}
      >
        <div>
          <SectionHeading {...heading} />
          {beside}
        </div>
        <div className="min-w-0">{children}</div>
      </div>
    </section>
  )
}
