import { parse } from 'node-html-parser'
import { expect, test } from 'vitest'
import { consistencyFindings, reachabilityProblems } from '../support/accessibility/across-pages'
import { activeContentProblems } from '../support/accessibility/content'
import { inDepth } from '../support/accessibility/in-depth'
import { onInputProblems } from '../support/accessibility/on-input'
import { openPage } from '../support/browser'

/** Served by the browser's own interception, since a script counts as ours only if it has a URL. */
async function pageWith(body) {
  const page = await openPage({ url: 'http://127.0.0.1' })
  const html = `<!DOCTYPE html><html lang="en"><title>Faults</title><main>${body}</main></html>`
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', body: html }))
  await page.goto('/plugins/care-audit/')
  return page
}

const PLANTED = `<h1>Faults</h1>
  <style>
    .tip { display: none } p:hover .tip { display: inline }
    @media (orientation: portrait) { main { rotate: 90deg } }
    @keyframes flash { to { opacity: 0 } } .flash { animation: flash 0.1s 5 }
    .faint { border: 1px solid #eee; outline: 2px solid transparent }
  </style>
  <p>Press the green button. <span class="tip">A tip</span></p>
  <p style="height: 1.3em; overflow: hidden">Fits until it is spaced out</p>
  <p style="width: 25vw; overflow: hidden; white-space: nowrap">Fits until it is zoomed</p>
  <p class="flash">Sale</p>
  <svg width="9" height="9"></svg><video></video>
  <div style="display: flex"><h2 style="order: 1">First</h2><p>Second</p></div>
  <div class="care-audit"><p class="notice">Saved</p></div>
  <button type="button" aria-label="Dismiss" id="close">Close</button>
  <input name="email" class="faint" aria-invalid="true" aria-label="Email">
  <label>Secret <input type="password" autocomplete="off"></label>
  <a href="/a" onkeydown="event.shiftKey || event.preventDefault()">Trap</a><a href="/b">Beyond</a>
  <script>
    addEventListener('keyup', () => {})
    addEventListener('devicemotion', () => {})
    document.querySelector('h1').addEventListener('touchmove', () => {})
    // As React keeps a handler.
    document.getElementById('close').__reactProps$1 = { onMouseDown() {} }
  </script>`

test('a fault is charged to the check that the conformance report names for it', async () => {
  const page = await pageWith(PLANTED)
  const findings = await inDepth(page, 'plugin')
  for (const [check, fault] of Object.entries({
    alternatives: 'neither named nor hidden',
    animation: 'may flash',
    authentication: 'a password manager cannot fill it',
    'device motion': 'devicemotion',
    'down events': 'mousedown',
    'edge contrast': 'faint edge',
    'error messages': 'no error in words',
    'focus ring': 'no focus ring',
    gestures: 'touchmove',
    'hover content': 'A tip',
    'input purpose': 'name="email"',
    'key shortcuts': 'keyup',
    'label in name': 'Dismiss',
    labels: 'no visible label',
    'status messages': 'not announced',
    media: '<video',
    orientation: 'portrait',
    'reading order': 'First',
    'sensory words': 'green button',
    'tab order': 'trapped',
    'text spacing': 'until it is spaced out',
    zoom: 'until it is zoomed',
  })) {
    expect.soft(findings[check]?.join(), check).toContain(fault)
  }
  expect((await page.evaluate(activeContentProblems)).join()).toContain('<script')
  expect(findings['axe 3.1.1'], 'a rule that applied and passed').toEqual([])
  expect(findings, 'a rule with nothing to judge').not.toHaveProperty(['axe 1.4.2'])
})

test('a field that sends its form, leaves the page or moves the focus is found', async () => {
  const page = await pageWith(`<form>
    <select name="a" onchange="form.submit()"><option>1<option>2</select>
    <input name="b" type="checkbox" onchange="form.requestSubmit()">
    <input name="c" oninput="form.d.focus()"><input name="d"></form>`)
  expect(await onInputProblems(page)).toEqual([
    'changing "a" leaves the page',
    'changing "b" sends its form',
    'changing "c" moves the focus',
  ])
})

test('a page whose navigation, names or help differ, or that is hard to find, is found', () => {
  const pageOf = (footer, main = '') => parse(`<main>${main}</main><footer>${footer}</footer>`)
  const [plans, contact] = ['<a href="/plans">Plans</a>', '<a href="/contact">Contact</a>']
  const home = pageOf(plans + contact, plans)
  const failing = (footer) =>
    Object.entries(consistencyFindings(pageOf(footer), home)).flatMap(([check, problems]) =>
      problems.map(() => check),
    )
  expect(failing(plans + contact)).toEqual([])
  expect(failing(contact + plans)).toEqual(['navigation order', 'help link'])
  expect(failing(plans.replace('Plans', 'Prices') + contact)).toEqual(['consistent names'])

  const pages = new Map([['/', home]])
  expect(reachabilityProblems('/plans', pages)).toEqual([])
  expect(reachabilityProblems('/contact', pages)).toHaveLength(1)
})
