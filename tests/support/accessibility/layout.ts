// These run inside the page, so each stands alone. Each returns what is wrong, in words.

/**
 * WCAG 1.4.10 and 1.4.12: nothing pushes the page sideways, no box cuts its text off, and no table
 * loses a column or a header.
 */
export function overflowProblems() {
  /** Each value is within the screen. On a narrow one it has its label, or its header in view. */
  function tableProblems(table: HTMLTableElement) {
    const headers = [...(table.tHead?.rows[0]?.cells ?? [])]
    const frame = table.parentElement?.getBoundingClientRect()
    const rightEdge = Math.min(innerWidth, frame?.right ?? innerWidth)

    function isHeaderInView(header: Element, cell: Element) {
      if (innerWidth >= 640) return header.clientWidth > 1
      cell.scrollIntoView({ block: 'end', behavior: 'instant' })
      const [above, below] = [header.getBoundingClientRect(), cell.getBoundingClientRect()]
      const barBottom = document.querySelector('.bar')?.getBoundingClientRect().bottom ?? 0
      const isAligned = Math.abs(above.left - below.left) + Math.abs(above.right - below.right) < 4
      return isAligned && above.top >= Math.max(0, barBottom) - 2
    }

    function faultOf(cell: HTMLTableCellElement, header: Element) {
      const { width, right } = cell.getBoundingClientRect()
      if (width <= 1 || right > rightEdge + 1) return 'loses its column'
      if (!header.checkVisibility({ visibilityProperty: true })) return 'has no header to speak'
      if (cell.matches('th')) return undefined
      // Firefox leaves `attr()` as it was written.
      const label = getComputedStyle(cell, '::before').content.replace(
        'attr(data-label)',
        JSON.stringify(cell.dataset.label),
      )
      if (!label.startsWith(JSON.stringify(header.textContent?.trim()))) {
        return isHeaderInView(header, cell) ? undefined : 'loses its header'
      }
      return label.endsWith('/ ""') ? undefined : 'has its label spoken twice'
    }

    const cells = table.querySelectorAll<HTMLTableCellElement>(':is(tbody, tfoot) :is(th, td)')
    return [...cells].flatMap((cell) => {
      const header = headers[cell.cellIndex]
      const fault = header ? faultOf(cell, header) : 'has no header to speak'
      return fault ? `in a table, "${header?.textContent ?? cell.textContent}" ${fault}` : []
    })
  }

  const [left, top] = [scrollX, scrollY]
  const tables = [...document.querySelectorAll('table')].filter(
    (table) => table.checkVisibility() && !table.closest('[inert]'),
  )
  const problems = [...new Set(tables.flatMap(tableProblems))]
  scrollTo({ left, top, behavior: 'instant' })

  for (const box of document.querySelectorAll('html, dialog[open]')) {
    if (box.scrollWidth <= box.clientWidth) continue
    const widest = [...box.querySelectorAll('main *')].findLast(
      (element) =>
        !element.closest('.table-frame, svg') &&
        element.getBoundingClientRect().right > box.clientWidth,
    )
    problems.push(`scrolls sideways: ${widest?.outerHTML.slice(0, 120)}`)
  }
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT)
  const range = document.createRange()
  while (texts.nextNode()) {
    const text = texts.currentNode
    if (!text.textContent?.trim()) continue
    const parent = text.parentElement
    if (!parent?.checkVisibility() || parent.closest('.sr-only, .skip-link, svg, [inert]')) continue
    let frame: Element | null = parent
    while (frame && getComputedStyle(frame).overflowX === 'visible') frame = frame.parentElement
    if (!frame || frame.matches('html') || !/hidden|clip/.test(getComputedStyle(frame).overflowX))
      continue
    // A box of one pixel is text for screen readers alone.
    if (frame.clientWidth <= 1) continue
    range.selectNode(text)
    const [inner, outer] = [range.getBoundingClientRect(), frame.getBoundingClientRect()]
    if (inner.right > outer.right + 1 || inner.bottom > outer.bottom + 1) {
      problems.push(`text is cut off: ${text.textContent?.slice(0, 60)}`)
    }
  }
  return problems
}

/** The spacing that WCAG 1.4.12 lets a reader impose. A constructed sheet passes the policy. */
export function setTextSpacing(isWide: boolean) {
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(`* { line-height: 1.5 !important; letter-spacing: .12em !important;
    word-spacing: .16em !important } p { margin-bottom: 2em !important }`)
  document.adoptedStyleSheets = isWide ? [sheet] : []
}

/** WCAG 2.5.5: 44 px, but for a link inside a sentence. A box's label is part of its target. */
export function targetProblems() {
  const controls = document.querySelectorAll('a[href], button, input, select, textarea, summary')
  return [...controls].flatMap((control) => {
    if (!control.checkVisibility({ visibilityProperty: true })) return []
    if (control.closest('[inert], .skip-link')) return []
    const around = control.parentElement?.closest('p, li, td, dd, label, div')?.textContent ?? ''
    const isInline = getComputedStyle(control).display === 'inline'
    if (isInline && around.trim() !== control.textContent?.trim()) return []
    const { width, height } = (control.closest('label') ?? control).getBoundingClientRect()
    return Math.min(width, height) < 43.5
      ? [`small target: ${control.outerHTML.slice(0, 140)}`]
      : []
  })
}

/** WCAG 2.3.3, with reduced motion asked for. */
export function motionProblems() {
  return [...document.querySelectorAll('html, body *')]
    .filter((element) => {
      const { animationName, transitionDuration, scrollBehavior } = getComputedStyle(element)
      return (
        animationName !== 'none' ||
        parseFloat(transitionDuration) > 0 ||
        scrollBehavior === 'smooth'
      )
    })
    .map((element) => `moves: ${element.outerHTML.slice(0, 100)}`)
}
