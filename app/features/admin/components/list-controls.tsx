import { ArrowLeft, ArrowRight, Download, Search } from 'lucide-react'
import type { ReactNode } from 'react'
import { EMAIL_MAX } from '~/platform/forms/email'
import { SecondaryLink } from '~/ui/elements/links'

/** The `q` field of a list's filter form, with its button. */
export function SearchBox({ label, q }: { label: string; q?: string }) {
  return (
    <div className="flex items-end gap-2">
      <label className="grid min-w-0 grow grid-cols-1 gap-1 text-small font-medium">
        {label}
        <input
          type="search"
          name="q"
          defaultValue={q}
          maxLength={EMAIL_MAX}
          autoCapitalize="none"
          spellCheck={false}
          className="input text-body font-normal"
        />
      </label>
      <button type="submit" className="btn btn-primary max-sm:px-3.5">
        <Search />
        <span className="max-sm:sr-only">Search</span>
      </button>
    </div>
  )
}

type Chip = { label: string; href: string; isCurrent: boolean; count?: number }

/** Counting stops here, so that a count never reads a whole table. */
export const COUNT_LIMIT = 100

type ChipsProps = {
  label: string
  chips: Chip[]
  /** Spoken after each label, where a label alone would read like another link on the page. */
  noun?: string
}

/** Links that each show one part of a list. */
export function Chips({ label, chips, noun }: ChipsProps) {
  return (
    <nav aria-label={label}>
      <ul className="flex flex-wrap gap-1">
        {chips.map(({ label, href, isCurrent, count = 0 }) => (
          <li key={href}>
            <a
              href={href}
              aria-current={isCurrent ? 'true' : undefined}
              className="flex min-h-11 min-w-11 items-center justify-center gap-1.5 rounded-lg border border-transparent px-2.5 text-small font-semibold text-muted hover:text-ink aria-[current]:border-edge aria-[current]:bg-raised aria-[current]:text-ink sm:px-3.5"
            >
              {label} {noun && <span className="sr-only">{noun}</span>}
              {count > 0 && (
                <span className="text-accent tabular-nums">
                  {count < COUNT_LIMIT ? count : `${COUNT_LIMIT - 1}+`}
                </span>
              )}
            </a>
          </li>
        ))}
      </ul>
    </nav>
  )
}

type ListProps<Item> = {
  title: string
  isTitleShown?: boolean
  items: Item[]
  hrefOf: (item: Item) => string
  /** The classes that lay out a row's grid. */
  columns: string
  Cells: (item: Item) => ReactNode
}

/** A list in which each whole row is a link. */
export function LinkList<Item extends object>(props: ListProps<Item>) {
  const { title, isTitleShown, items, hrefOf, columns, Cells } = props
  return (
    <section aria-labelledby="list" className="@container">
      <h2 id="list" className={isTitleShown ? 'mb-3 font-semibold' : 'sr-only'}>
        {title}
      </h2>
      <ul className="divide-y divide-line overflow-hidden rounded-xl border border-line bg-surface">
        {items.map((item, index) => (
          <li key={index}>
            <a
              href={hrefOf(item)}
              className={`grid items-center gap-x-4 px-4 py-2.5 wrap-anywhere -outline-offset-3 hover:bg-raised ${columns}`}
            >
              <Cells {...item} />
            </a>
          </li>
        ))}
      </ul>
    </section>
  )
}

type Step = { label: string; href: string | null }

export function Pager({ back, on }: { back: Step; on: Step }) {
  if (!back.href && !on.href) return null
  return (
    <nav aria-label="Pages" className="flex flex-wrap gap-2">
      {back.href && (
        <SecondaryLink href={back.href} className="btn-small">
          <ArrowLeft />
          {back.label}
        </SecondaryLink>
      )}
      {on.href && (
        <SecondaryLink href={on.href} className="btn-small ml-auto">
          {on.label}
          <ArrowRight />
        </SecondaryLink>
      )}
    </nav>
  )
}

export const ExportLink = ({ href }: { href: string }) => (
  <SecondaryLink href={href} className="btn-small">
    <Download />
    Export CSV
  </SecondaryLink>
)
