import { expect, test } from 'vitest'
import { axeProblems } from '../support/accessibility/axe'
import { focusProblems } from '../support/accessibility/focus-walk'
import { forcedColorProblems } from '../support/accessibility/forced-colors'
import { joinedWordProblems } from '../support/accessibility/joined-words'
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
    <a href="/c" style="display: grid"><span>Step 1</span><span>Plan</span></a>
    <span><div>Block in a span</div></span>
  </main></html>`

test('each check finds the fault that it exists for', async () => {
  const page = await openPage({ url: 'http://127.0.0.1' })
  await page.setContent(FAULTY)
  const { overflowProblems, targetProblems, motionProblems } = layout
  const found = [
    await axeProblems(page),
    await htmlProblems(FAULTY),
    await focusProblems(page, 'Tab'),
    await forcedColorProblems(page),
    await joinedWordProblems(page),
  ]
  for (const check of [structureProblems, overflowProblems, targetProblems, motionProblems]) {
    found.push(await page.evaluate(check))
  }
  for (const fault of [
    'axe color-contrast-enhanced',
    'html element-permitted-content',
    'no focus ring',
    'focus is under the bar',
    'not exactly one h1',
    'needs its context',
    'cannot announce its title',
    'would announce the notice again',
    'spoken as one word: "Step 1" and "Plan"',
    'scrolls sideways',
    'text is cut off',
    'small target',
    'moves:',
    'forced colors: no edge',
  ]) {
    expect(found.flat().join('\n')).toContain(fault)
  }
})

const TABLE = `<div><table>
  <thead><tr><th>Need</th><th>Ours</th></tr></thead>
  <tbody>${'<tr><th>Firewall</th><td data-label="Ours">Yes</td></tr>'.repeat(30)}</tbody>
</table></div>`

test('a table fails on a phone when it loses a column or a header', async () => {
  const page = await openPage(
    { url: 'http://127.0.0.1' },
    { viewport: { width: 320, height: 256 } },
  )
  const sticky = 'thead { position: sticky; top: 0 }'
  for (const [css, ...faults] of [
    [sticky],
    ['td::before { content: attr(data-label) / "" }'],
    ['', 'loses its header'],
    [`${sticky} div { overflow: auto }`, 'loses its header'],
    [`${sticky} div { overflow: auto } table { width: 900px }`, 'loses its column'],
    [`${sticky} td { display: none }`, 'loses its column'],
    ['thead th + th { display: none }', 'has no header to speak'],
    ['td::before { content: attr(data-label) }', 'has its label spoken twice'],
  ]) {
    await page.setContent(`<!DOCTYPE html><style>${css}</style>${TABLE}`)
    const found = await page.evaluate(layout.overflowProblems)
    const expected = faults.map((fault) => `in a table, "Ours" ${fault}`)
    expect(
      found.filter((text) => text.includes('Ours')),
      css,
    ).toEqual(expected)
  }
})

const COLORED = `<!DOCTYPE html><html lang="en" data-theme="light">
  <style>
    [data-theme=dark] { --accent: #6ce9bd }
    [data-theme=light] { --accent: #04553f }
  </style>
  <svg id="tick" style="color: var(--accent)"><path d="M0 0 9 9" fill="none" stroke="currentColor" /></svg>
  <svg id="clear"><path d="M0 0 9 9" fill="none" stroke="currentColor" /></svg>
  <svg><circle r="5" fill="CanvasText" /><text id="axis" y="40" fill="#888">Grade</text></svg>
  <p id="kept" style="forced-color-adjust: none; color: var(--accent)">Kept</p>
  <div id="meter" style="height: 6px; background: green"></div>
  <ol><li id="step" aria-current="step" style="color: green">One</li><li>Two</li></ol></html>`

test('forced colors are checked in each theme with each palette, and the page is restored', async () => {
  const page = await openPage({ url: 'http://127.0.0.1' }, { colorScheme: 'light' })
  await page.setContent(COLORED)
  const found = await forcedColorProblems(page)
  const casesOf = (fault, id) =>
    found
      .filter((text) => text.includes(`: ${fault}: `) && text.includes(`id="${id}"`))
      .map((text) => text.split(' forced')[0])

  const mismatched = ['dark theme, light', 'light theme, dark']
  expect(casesOf('faint icon or chart', 'tick')).toEqual(mismatched)
  expect(casesOf('faint text', 'kept')).toEqual(mismatched)
  expect(casesOf('faint text', 'axis')).toEqual(['light theme, light', 'dark theme, light'])
  expect(casesOf('no edge', 'meter')).toHaveLength(4)
  expect(casesOf('the current one looks like the others', 'step')).toHaveLength(4)
  expect(found.join()).not.toContain('id="clear"')

  expect(await page.getAttribute('html', 'data-theme')).toBe('light')
  const query = '(forced-colors: none) and (prefers-color-scheme: light)'
  expect(await page.evaluate((media) => matchMedia(media).matches, query)).toBe(true)
})
