import { mkdtemp, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { reportAt, requestAudit, scanWith } from '../../dev/harness/scans'
import { useSite } from '../support/use-site'
import { expectNotice, inEachBrowser } from './support/browser'

const site = useSite()

async function upload(page, text) {
  const folder = await mkdtemp(join(tmpdir(), 'upload-'))
  onTestFinished(() => rm(folder, { recursive: true }))
  const file = join(folder, 'audit-scan.json')
  await writeFile(file, text)
  await (await page.field('Scan file')).sendKeys(file)
  await page.press('Upload and See the Report')
}

inEachBrowser(site, ({ open }) => {
  test('a broken file is refused, and a whole one opens its report', async () => {
    const { code } = await requestAudit(site)
    const scan = JSON.stringify(scanWith())
    const page = await open('/audit/upload')
    await page.fillIn({ 'Pairing code': code })
    await upload(page, scan.slice(0, 200))
    await expectNotice(page, 'not valid JSON')
    expect(await page.value('Pairing code')).toBe(code)

    await upload(page, scan)
    await expect.poll(() => page.count('#findings')).toBe(1)
    await page.settled()
    const { findings } = await reportAt(site.url + (await page.url()))
    expect(findings).not.toEqual([])
    expect(await page.count('#findings article')).toBe(findings.length)

    await page.press('', '#actions')
    await expect.poll(() => page.count('article:target')).toBe(1)
    const gapUnderBar = () =>
      document.querySelector(':target').getBoundingClientRect().top -
      document.querySelector('header').getBoundingClientRect().bottom
    await expect
      .poll(() => page.evaluate(gapUnderBar), { message: 'the finding is just under the bar' })
      .toSatisfy((gap) => gap >= 0 && gap < 100)
  })
})
