import type { ReactNode } from 'react'

type Props = { id?: string; title: string; children: ReactNode }

/** A part of a document that is also printed. */
export function Chapter({ id, title, children }: Props) {
  return (
    <section id={id} className="mt-12 sm:mt-16 print:mt-7">
      <h2 className="mb-5 break-after-avoid text-heading wrap-anywhere print:mb-2">{title}</h2>
      {children}
    </section>
  )
}
