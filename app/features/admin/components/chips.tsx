export type Chip = { label: string; href: string; isCurrent: boolean; count?: number }

/** Counting stops here, so that a count never reads a whole table. */
export const COUNT_LIMIT = 100

type Props = {
  label: string
  chips: Chip[]
  /** Spoken after each label, where a label alone would read like another link on the page. */
  noun?: string
}

/** Links that each show one part of a list. */
export function Chips({ label, chips, noun }: Props) {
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
