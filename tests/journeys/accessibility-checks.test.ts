import { expect, test } from 'vitest'
import { axeProblems } from '../support/accessibility/axe'
import { focusProblems } from '../support/accessibility/focus-walk'
import * as layout from '../support/accessibility/layout'
import { structureProblems } from '../support/accessibility/structure'
import { htmlProblems } from '../support/accessibility/valid-html'
import { openPage } from '../support/browser'

const FAULTY = `<!DOCTYPE html><html lang="en"><title>Faults</title>
  <div class="bar" style="position: fixed; inset: 0 0 auto; height: 200px; background: #fff"></div>
  <main><h1>One</h1><h1>Two</h1>
    <p><a href="/a">Read more</a></p>
    <button style="outline: none; transition: color 1s; border: 0" class="btn">Tiny</button>
    <a href="/b">Last</a>
    <p style="width: 2000px; color: #666; margin-top: 300px">Wide and faint</p>
    <p style="width: 30px; overflow: hidden; white-space: nowrap">Cut off halfway</p>
    <div role="alert" data-notice="Saved">Saved</div><div role="status">Saved</div>
    <span><div>Block in a span</div></span>
  </main></html>`

test('each check finds the fault that it exists for', async () => {
  const page = await openPage({ url: 'http://127.0.0.1' })
  await page.setContent(FAULTY)
  const { overflowProblems, targetProblems, motionProblems, forcedColorProblems } = layout
  const found = [
    await axeProblems(page),
    await htmlProblems(FAULTY),
    await focusProblems(page, 'Tab'),
  ]
  for (const check of [
    structureProblems,
    overflowProblems,
    targetProblems,
    motionProblems,
    forcedColorProblems,
  ]) {
    found.push(await page.evaluate(check))
  }
  for (const fault of [
    'axe color-contrast-enhanced',
    'html element-permitted-content',
    'no focus ring',
    'focus is under the bar',
    'not exactly one h1',
    'needs its context',
    'announced 2 times',
    'scrolls sideways',
    'text is cut off',
    'small target',
    'moves:',
    'no edge in forced colors',
  ]) {
    expect(found.flat().join('\n')).toContain(fault)
  }
})
