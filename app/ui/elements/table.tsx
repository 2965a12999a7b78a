import { Children, cloneElement, isValidElement, type ReactNode } from 'react'

type Column = { label: string; className?: string }

type Props = {
  caption: string
  columns: (string | Column)[]
  /**
   * How it fits a narrow screen. `stacked` puts each value under its column's label. `columns`
   * keeps a few short values side by side, under headers that stay in view.
   */
  narrow?: 'stacked' | 'columns'
  className?: string
  /** A `tbody`, whose rows each start with their header. */
  children: ReactNode
}

/** The layouts are in `ui/styles/table.css`. On a wide screen, a wider table scrolls in its frame. */
export function Table({ caption, columns, narrow = 'stacked', className = '', children }: Props) {
  const headers = columns.map((column) => (typeof column === 'string' ? { label: column } : column))
  return (
    // eslint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- a keyboard must reach it to scroll it
    <section aria-label={caption} tabIndex={0} className={`table-frame ${className}`.trim()}>
      <table className="table">
        <caption className="sr-only">{caption}</caption>
        <thead>
          <tr>
            {headers.map(({ label, className }) => (
              <th key={label} scope="col" className={className}>
                {label}
              </th>
            ))}
          </tr>
        </thead>
        {narrow === 'stacked' ? withLabels(children, headers) : children}
      </table>
    </section>
  )
}

type Part = { children?: ReactNode; colSpan?: number; 'data-label'?: string }

/**
 * Gives each `td` its column's label, as `data-label`. It sees only the rows and cells that are
 * written inside the table: those of another component keep the `columns` layout.
 */
function withLabels(node: ReactNode, headers: Column[]): ReactNode {
  let column = 0
  return Children.map(node, (part) => {
    if (!isValidElement<Part>(part)) return part
    if (part.type !== 'td' && part.type !== 'th') {
      return cloneElement(part, {}, withLabels(part.props.children, headers))
    }
    const label = headers[column]?.label
    column += part.props.colSpan ?? 1
    return part.type === 'td' ? cloneElement(part, { 'data-label': label }) : part
  })
}
