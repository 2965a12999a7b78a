// Reads and judges a scan of 200 plugins and one of 2,000, each against the scan before it.
import { readFileSync } from 'node:fs'
import { buildReport } from '../../app/features/audit/report/build-report'
import { readScan } from '../../app/features/audit/scan/read-scan.server'
import { advisoriesOf, wordfenceRecord } from '../../app/features/care/feed/wordfence-record'
import { PLUGIN_PATH } from '../../app/features/care/paths'
import { installPlugins } from '../../dev/harness/many-plugins'
import { feedRecord } from '../../dev/harness/wordfence-feed'
import { median, target } from './support/figures'

const RECORDS_PER_PLUGIN = 5
const RUNS = 15
const MAX_RATIO = 12

async function millisecondsFor(plugins: number) {
  const scan = JSON.parse(readFileSync('app/features/marketing/sample/sample-scan.json', 'utf8'))
  const slugs = Array.from({ length: plugins }, (_, n) => `plugin-${n}`)
  installPlugins(scan.signals, slugs)
  const records = slugs.flatMap((slug) =>
    Array.from({ length: RECORDS_PER_PLUGIN }, (_, n) => feedRecord(`${slug}-${n}`, { slug })),
  )
  const now = new Date()
  const vulnerabilities = {
    summary: { source: 'Generated', records: records.length, dataDate: '2026-12-24', loadedAt: '' },
    advisories: records.flatMap((record) => advisoriesOf(wordfenceRecord.parse(record))),
  }
  const bytes = Buffer.from(JSON.stringify(scan))
  const previous = buildReport((await readScan(bytes, PLUGIN_PATH)).scan, { now, vulnerabilities })
  // In the second scan half of them are updated, and have to be shown as fixed.
  for (const item of scan.signals.extensions.items.slice(plugins / 2)) item.version = '2.6'
  const updated = Buffer.from(JSON.stringify(scan))

  const times: number[] = []
  while (times.length < RUNS) {
    const started = performance.now()
    const { scan: second } = await readScan(updated, PLUGIN_PATH)
    JSON.stringify(buildReport(second, { now, vulnerabilities, previous }))
    times.push(performance.now() - started)
  }
  return median(times)
}

// Once to warm up, or the smaller case would pay for compiling.
await millisecondsFor(2000)
const [small, large] = [await millisecondsFor(200), await millisecondsFor(2000)]
console.table({
  '200 plugins (ms)': Number(small.toFixed(1)),
  '2,000 plugins (ms)': Number(large.toFixed(1)),
  Ratio: Number((large / small).toFixed(1)),
})
target(`2,000 plugins cost at most ${MAX_RATIO} times 200`, large / small <= MAX_RATIO)
