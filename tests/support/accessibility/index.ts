import type { Page } from 'playwright'
import { hasScriptsOff, settled, withScripts } from '../../../dev/harness/scripts-switch'
import { axeFindings } from './axe'
import { AUDIT_LOG, merge, record } from './findings'
import { inBothThemes, inDepth } from './in-depth'
import { htmlProblems } from './valid-html'

/**
 * Call it on each distinct state of a page. It runs axe in both themes and html-validate, and in
 * the full audit (or when asked) every other check that docs/auditor.md lists.
 */
export async function expectAccessible(page: Page, { thorough = Boolean(AUDIT_LOG) } = {}) {
  await settled(page)
  const invalid = await htmlProblems(await page.content())
  // Contrast is most of axe's work, and the same journey with JavaScript on has the same colors.
  const isPlain = hasScriptsOff(page)
  const quickly = () =>
    isPlain ? axeFindings(page, 'all but contrast') : inBothThemes(page, 'dark')
  const findings = await withScripts(page, thorough ? () => inDepth(page, 'site') : quickly)
  await page.emulateMedia({ reducedMotion: 'no-preference' })
  record({
    part: 'site',
    path: new URL(page.url()).pathname,
    js: !hasScriptsOff(page),
    findings: merge({ 'valid HTML': invalid }, findings),
  })
}
