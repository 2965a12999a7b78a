import type { Locator, Page } from 'playwright'
import { settled } from './scripts-switch'

// Journeys act through these, so that the accessibility audit can replay them by keyboard alone.
const byKeyboard = Boolean(process.env.A11Y_AUDIT)

const MAX_TABS = 250

async function ready(target: Locator) {
  await target.waitFor()
  await settled(target.page())
}

export async function tabTo(target: Locator) {
  await ready(target)
  const { keyboard } = target.page()
  for (let presses = 0; presses < MAX_TABS; presses += 1) {
    const next = await target.evaluate((element) => {
      const focused = document.activeElement
      if (focused === element) return null
      const isSameGroup = focused?.matches(`[type=radio][name="${element.getAttribute('name')}"]`)
      return isSameGroup ? 'ArrowDown' : 'Tab'
    })
    if (!next) return
    await keyboard.press(next)
  }
  throw new Error(`The keyboard cannot reach ${target}`)
}

export async function fill(field: Locator, text: string) {
  await ready(field)
  if (!byKeyboard) return field.fill(text)
  await tabTo(field)
  await field.page().keyboard.press('ControlOrMeta+a')
  await field.page().keyboard.press('Delete')
  await field.page().keyboard.type(text)
}

/** Fills several fields, each found by its label. "(optional)" may be left off. */
export async function fillIn(page: Page, values: Record<string, string>) {
  for (const [label, text] of Object.entries(values)) {
    const exact = page.getByLabel(label, { exact: true })
    await fill(exact.or(page.getByLabel(`${label} (optional)`, { exact: true })), text)
  }
}

/** Presses a button or follows a link. */
export async function press(target: Locator) {
  await ready(target)
  if (!byKeyboard) return target.click()
  await tabTo(target)
  await target.press('Enter')
}

export async function tick(box: Locator, checked = true) {
  await ready(box)
  if (!byKeyboard) return box.setChecked(checked)
  await tabTo(box)
  if ((await box.isChecked()) !== checked) await box.page().keyboard.press('Space')
}

export async function choose(select: Locator, label: string) {
  await ready(select)
  if (!byKeyboard) return void (await select.selectOption({ label }))
  await tabTo(select)
  await select.page().keyboard.type(label)
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name })

export const link = (page: Page, name: string | RegExp) =>
  page.getByRole('main').getByRole('link', { name }).first()
