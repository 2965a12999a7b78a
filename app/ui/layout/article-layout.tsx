import type { ReactNode } from 'react'
import { Breadcrumbs, type Trail } from './breadcrumbs'

type Props = {
  trail: Trail
  title: string
  lede: string
  /** A line under the lede, such as the date. */
  byline?: ReactNode
  contents: { id: string; title: string }[]
  children: ReactNode
}

/** A long text with its contents list: a guide or a legal page. */
export function ArticleLayout({ trail, title, lede, byline, contents, children }: Props) {
  return (
    <article className="wrap pt-4 pb-16">
      <Breadcrumbs trail={trail} />
      <header className="border-b border-line pt-6 pb-10 sm:pt-12 sm:pb-14">
        <h1 className="max-w-4xl text-display">{title}</h1>
        <p className="mt-6 max-w-3xl text-lede text-muted">{lede}</p>
        {byline && (
          <p className="mt-6 flex flex-wrap items-center gap-x-4 gap-y-2 text-small text-muted">
            {byline}
          </p>
        )}
      </header>
      <div className="mt-10 grid grid-cols-1 items-start gap-10 sm:mt-14 lg:grid-cols-[17rem_minmax(0,44rem)] lg:gap-20 print:block">
        <nav
          aria-labelledby="contents"
          className="text-small lg:top-24 lg:[@media(min-height:46rem)]:sticky print:hidden"
        >
          <h2 id="contents" className="eyebrow mb-3">
            Contents
          </h2>
          <ol className="border-l border-line">
            {contents.map(({ id, title }) => (
              <li key={id}>
                <a
                  href={`#${id}`}
                  className="-ml-px flex min-h-11 items-center border-l border-transparent pl-4 leading-snug text-muted hover:border-accent hover:text-ink"
                >
                  {title}
                </a>
              </li>
            ))}
          </ol>
        </nav>
        <div className="prose">{children}</div>
      </div>
    </article>
  )
}
