import type { Page } from 'playwright'

/** Everything that Tab should reach, in reading order. */
function tabStops() {
  const scope = document.querySelector('dialog:modal') ?? document
  const controls = 'a[href], button, input, select, textarea, summary, [tabindex="0"]'
  return [...scope.querySelectorAll<HTMLElement>(controls)].filter((element) => {
    if (element.tabIndex < 0 || element.closest('[inert], .toast, :disabled')) return false
    // A group of radio buttons is one stop, and the arrow keys do the rest.
    if (element.matches('[type=radio]:not(:checked)')) return false
    return element.checkVisibility({ visibilityProperty: true })
  })
}

/** WCAG 2.4.7, 2.4.12 and 2.4.13, for whatever has focus. */
function inspectFocus(stops: HTMLElement[]) {
  const focused = document.activeElement
  const index = stops.findIndex((stop) => stop === focused)
  if (!focused || index < 0) return { index, problems: [] }
  const name = focused.outerHTML.slice(0, 110)
  const problems: string[] = []

  const { outlineStyle, outlineWidth, outlineColor } = getComputedStyle(focused)
  // `auto` is the browser's own ring, which a mail has to rely on.
  const isThin = outlineStyle !== 'auto' && parseFloat(outlineWidth) < 2
  if (outlineStyle === 'none' || isThin || outlineColor === 'rgba(0, 0, 0, 0)')
    problems.push(`no focus ring: ${name}`)

  if (!focused.checkVisibility({ opacityProperty: true }))
    problems.push(`focus is on something transparent: ${name}`)

  const boxes = [...focused.getClientRects()]
  const isInView = boxes.some(({ top, bottom }) => bottom > 0 && top < innerHeight)
  if (!isInView) problems.push(`focus is off the screen: ${name}`)
  // What is taller than the free part of the screen cannot all be shown at once.
  const corners = boxes
    .filter(({ height }) => height < innerHeight / 2)
    .flatMap((box) =>
      [box.top + 2, box.bottom - 2].flatMap((y) =>
        [box.left + 2, box.right - 2].map((x) => ({ x, y })),
      ),
    )
  for (const { x, y } of corners) {
    const cover = document.elementFromPoint(x, y)?.closest('.bar, .toast')
    if (cover && !cover.contains(focused) && !focused.matches('.skip-link')) {
      problems.push(`focus is under the ${cover.className}: ${name}`)
    }
  }
  return { index, problems }
}

/** Presses the key from one end of the page to the other, and checks every stop on the way. */
export async function focusProblems(page: Page, key: 'Tab' | 'Shift+Tab') {
  const stops = await page.evaluateHandle(tabStops)
  const count = await stops.evaluate((all, isBackward) => {
    if (isBackward) all.reverse()
    all[0]?.focus()
    return all.length
  }, key !== 'Tab')

  const problems: string[] = []
  let reached = 0
  // A date field or a frame takes several presses to cross.
  for (let presses = 0; reached < count - 1 && presses < count + 30; presses += 1) {
    await page.keyboard.press(key)
    const { index, problems: found } = await stops.evaluate(inspectFocus)
    problems.push(...found)
    if (index > reached + 1 || (index >= 0 && index < reached)) {
      return [...problems, `${key} went from stop ${reached} to stop ${index}`]
    }
    reached = Math.max(reached, index)
  }
  return reached < count - 1 ? [...problems, `${key} is trapped at stop ${reached}`] : problems
}
