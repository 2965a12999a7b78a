import type { Page } from 'playwright'

const FIELDS = ':is(input:not([type=hidden], [type=file], [readonly]), select, textarea)'

/**
 * WCAG 3.2.2: changes every field, and none may send its form, leave the page or move the focus.
 * It spoils what was typed, so it needs a page of its own. With no field there is no result.
 */
export async function onInputProblems(page: Page) {
  const fields = await page
    .locator(`${FIELDS}:not([inert] *, [aria-hidden=true] *, :disabled):visible`)
    .elementHandles()
  if (fields.length === 0) return undefined

  // Stopped here, so that the remaining fields can still be tried.
  const changes = await page.evaluateHandle(() => {
    const seen: string[] = []
    const stop = (what: string) => (event: Event) => {
      event.preventDefault()
      event.stopImmediatePropagation()
      seen.push(what)
    }
    addEventListener('submit', stop('sends its form'), { capture: true })
    const { navigation } = window as unknown as { navigation: EventTarget }
    navigation.addEventListener('navigate', stop('leaves the page'))
    window.open = () => (seen.push('opens a window'), null)
    return seen
  })

  const problems: string[] = []
  for (const field of fields) {
    const type = await field.evaluate((element: HTMLInputElement) => element.type)
    await field.focus()
    await page.keyboard.press(
      { checkbox: 'Space', radio: 'Space', 'select-one': 'ArrowDown' }[type] ?? '1',
    )
    const found = await field.evaluate(async (element: HTMLInputElement, seen) => {
      await new Promise(requestAnimationFrame)
      if (document.activeElement !== element) seen.push('moves the focus')
      // A text field reports its change only when it is left.
      element.blur()
      await new Promise(requestAnimationFrame)
      return seen.splice(0).map((what) => `changing "${element.name}" ${what}`)
    }, changes)
    problems.push(...found)
  }
  return problems
}
