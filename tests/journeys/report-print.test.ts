import { execFileSync } from 'node:child_process'
import { beforeAll, expect, test } from 'vitest'
import { firstActions } from '~/features/audit/report/summarize'
import { csvAt, postScan, reportAt, requestAudit, scanWith } from '../../dev/harness/scans'
import { lacks, tools } from '../../dev/wordpress/tools'
import { openPage } from '../support/browser'
import { useSite } from '../support/use-site'
import { COPYRIGHTS, loadRecords, vulnerableSite } from '../support/vulnerable-sites'

const site = useSite()

const SPREADS = [4, 60, 200].map((plugins) => ({ plugins, ...vulnerableSite(plugins, 200) }))
const urls = new Map()

beforeAll(async () => {
  await loadRecords(
    site,
    SPREADS.flatMap(({ records }) => records),
  )
  for (const { plugins, scan } of SPREADS) {
    const { code } = await requestAudit(site)
    // A second scan's report is the longer, by its comparison.
    await postScan(site, code, scanWith())
    urls.set(plugins, (await postScan(site, code, scan)).report_url)
  }
})

/** Without spaces, since lines break anywhere. */
const squeeze = (text) => text.normalize('NFKC').replace(/\s/g, '')

function pagesOf(pdf) {
  const text = execFileSync(tools.pdftotext, ['-raw', '-', '-'], { input: pdf, encoding: 'utf8' })
  return text.split('\f').slice(0, -1).map(squeeze)
}

test.skipIf(lacks('pdftotext')).for(SPREADS)(
  '200 vulnerabilities in $plugins plugins print in 12 pages, with the actions on the first two',
  async ({ plugins, records }) => {
    const url = urls.get(plugins)
    const { findings } = await reportAt(url)
    const page = await openPage(site, { js: false })
    await page.goto(url)

    for (const format of ['Letter', 'A4']) {
      const pages = pagesOf(await page.pdf({ format }))
      const [start, whole] = [pages.slice(0, 2).join(''), pages.join('')]
      expect.soft(pages.length, format).toBeLessThanOrEqual(12)

      expect(firstActions(findings)).toHaveLength(3)
      for (const { title, fix } of firstActions(findings)) {
        expect(start).toContain(squeeze(title))
        expect(start).toContain(squeeze(fix))
      }
      expect(start).toContain(squeeze('Its CSV has every finding and vulnerability'))
      expect(whole).not.toContain(url.split('/').at(-1))

      for (const { fix, group } of findings) {
        if (group !== 'vulnerabilities') expect(whole).toContain(squeeze(fix))
      }
      const printed = records.filter(({ cve }) => whole.includes(cve))
      expect(printed).not.toHaveLength(0)
      for (const { references } of printed) expect(whole).toContain(references[0])
      for (const { notice, license } of Object.values(COPYRIGHTS)) {
        expect(whole).toContain(squeeze(notice + license))
      }
    }
  },
)

test.for(SPREADS)('the CSV has all that print leaves out, for $plugins plugins', async (spread) => {
  const rows = (await csvAt(urls.get(spread.plugins))).filter((row) => row.Vulnerability)
  const notices = Object.values(COPYRIGHTS).flatMap(Object.values).join('\n')

  expect(rows.map((row) => [row.Record, row.CVE, row['Copyright notices']]).sort()).toEqual(
    spread.records.map(({ references, cve }) => [references[0], cve, notices]).sort(),
  )
  expect(new Set(rows.map((row) => row['Safe version']))).toEqual(new Set(['2.6.0']))
})
