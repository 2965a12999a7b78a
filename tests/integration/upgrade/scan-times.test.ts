import { expect, onTestFinished, test } from 'vitest'
import { databaseIn } from '../../../dev/harness/database'
import { startSite } from '../../../dev/harness/site'
import { scratchFolder } from '../../support/scratch'
import { copyData, releases } from './releases'

const release = releases.find(({ name }) => name === '14127af')

const ARRIVED = '2026-03-10T12:00:00.000+00:00'

/** What a stored report says, and the scan time that its row should get. */
const CASES = [
  ['2026-03-01T08:00:00Z', '2026-03-01T08:00:00.000+00:00'],
  ['2026-03-10T20:30:00.25+09:00', '2026-03-10T11:30:00.250+00:00'],
  ['2031-01-01T00:00:00Z', ARRIVED],
  ['0001-01-01T00:00:00Z', '1970-01-01T00:00:00.000+00:00'],
  [undefined, ARRIVED],
]

test('a stored report gets its scan time, in UTC and no later than its arrival', async () => {
  const dataDir = await scratchFolder()
  copyData(release, dataDir)
  for (const [index, [scannedAt]] of CASES.entries()) {
    await databaseIn(dataDir).sql(
      `INSERT INTO reports (id, lead_id, grade, content, created_at)
       SELECT ?, lead_id, 'C', ?, ? FROM reports LIMIT 1`,
      `case-${index}`,
      JSON.stringify({ siteUrl: 'https://one.example', scannedAt }),
      ARRIVED,
    )
  }
  const site = await startSite({
    DATA_DIR: dataDir,
    POSTMARK_SERVER_TOKEN: '',
    POLAR_ACCESS_TOKEN: '',
  })
  onTestFinished(site.close)

  const rows = await site.sql("SELECT scanned_at FROM reports WHERE id LIKE 'case-%' ORDER BY id")
  expect(rows.map((row) => row.scanned_at)).toEqual(CASES.map(([, expected]) => expected))
})
