import type { ReactNode } from 'react'
import { Battlement } from '../art/battlement'

type Props = { title: string; text: string; note?: ReactNode; children: ReactNode }

/** The panel that closes a page. Its children are the buttons. */
export function CallToAction({ title, text, note, children }: Props) {
  return (
    <section className="wrap py-16 sm:py-24 print:hidden">
      <div className="overflow-hidden rounded-3xl border border-accent/25 bg-tint text-center">
        <div className="px-5 pt-12 pb-10 sm:px-10 sm:pt-20">
          <h2 className="mx-auto max-w-2xl text-title">{title}</h2>
          <p className="mx-auto mt-5 max-w-xl text-lede text-muted">{text}</p>
          <div className="mt-9 flex flex-col justify-center gap-3 sm:flex-row">{children}</div>
          {note && <p className="mt-6 text-muted">{note}</p>}
        </div>
        <Battlement />
      </div>
    </section>
  )
}
