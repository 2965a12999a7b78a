import { expect } from 'vitest'
import { postScan, reportAt, requestAudit } from '../../../dev/harness/scans'
import { expectOnce } from '../../support/speech/expectations'
import { textOf } from '../../support/speech/listener'

// Orca's own keys: a digit goes to the next heading of that level, and this reads on from there.
const READ_ON = 'KP_Add'

export async function report({ open, site }) {
  const { report_url: url } = await postScan(site, (await requestAudit(site)).code)
  const { grade, findings } = await reportAt(url)
  const listener = await open(new URL(url).pathname, 'heading level 1')

  await listener.press('1', 'clinic.example heading level 1')
  const summary = await listener.press(READ_ON, 'of 100')
  expectOnce(summary, 'CSV link', `Grade ${grade.overall.letter} ${grade.overall.points} of 100`)

  await listener.tabTo(/\bFindings (visited )?link/)
  await listener.press('Return', 'Findings')
  const [worst] = findings
  await listener.press('4', `${worst.title} heading level 4`)
  const finding = textOf(await listener.press(READ_ON, 'Why it matters'))
  expect(finding).toMatch(/\bCritical\b.* The fix .* Evidence /)

  await listener.tabTo('collapsed')
  expectOnce(await listener.press('Return', 'expanded'), 'expanded')

  await listener.tabTo(worst.title, 'shift+Tab')
  await listener.press('Return', worst.title)
}
