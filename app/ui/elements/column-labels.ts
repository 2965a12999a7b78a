import { Children, cloneElement, isValidElement, type ReactElement, type ReactNode } from 'react'

type Part = ReactElement<{ children?: ReactNode; colSpan?: number; 'data-label'?: string }>

const isPart = (node: ReactNode): node is Part => isValidElement(node)

const textOf = (node: ReactNode): string =>
  Children.toArray(node)
    .map((child) => (isPart(child) ? textOf(child.props.children) : child))
    .join('')

const findAll = (node: ReactNode, type: string): Part[] =>
  Children.toArray(node)
    .filter(isPart)
    .flatMap((part) => (part.type === type ? part : findAll(part.props.children, type)))

/**
 * Gives each `td` the text of its column's header, as `data-label`. It sees only the rows and cells
 * that are written inside the table: those of another component keep the `columns` layout.
 */
export function withColumnLabels(table: ReactNode) {
  const labels = findAll(findAll(table, 'thead'), 'th').map(textOf)
  let column = 0

  const label = (node: ReactNode): ReactNode =>
    Children.map(node, (part) => {
      if (!isPart(part)) return part
      if (part.type === 'tr') column = 0
      if (part.type !== 'td' && part.type !== 'th') {
        return cloneElement(part, {}, label(part.props.children))
      }
      const text = labels[column]
      column += part.props.colSpan ?? 1
      return part.type === 'td' ? cloneElement(part, { 'data-label': text }) : part
    })

  return label(table)
}
