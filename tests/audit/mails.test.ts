import { test } from 'vitest'
import { merge, record } from '../support/accessibility/findings'
import { inDepth } from '../support/accessibility/in-depth'
import { htmlProblems } from '../support/accessibility/valid-html'
import { openPage } from '../support/browser'
import { causeEveryMail } from '../support/every-mail'
import { useSite } from '../support/use-site'

const site = useSite()

test('a mail from every template is accessible', async () => {
  const mails = await causeEveryMail(site)
  const page = await openPage(site)
  for (const [name, html] of mails) {
    await page.setContent(html)
    // Mail clients drop style sheets, and a subject is as long as it needs to be.
    const invalid = await htmlProblems(html, { 'no-inline-style': 'off', 'long-title': 'off' })
    const findings = merge({ 'valid HTML': invalid }, await inDepth(page, 'mail'))
    record({ part: 'mail', path: name, js: true, findings })
  }
})
