// Loads a generated feed of the real one's size, in a fresh process so that its memory is its own.
import { execFileSync } from 'node:child_process'
import { createReadStream, mkdtempSync, rmSync, statSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { monitorEventLoopDelay } from 'node:perf_hooks'
import { feedPath } from '../../app/features/care/feed/feed-file.server'
import { loadFeed } from '../../app/features/care/feed/load-feed.server'
import { target } from './support/figures'
import { writeFeed } from './support/generated-feed'

const MB = 1_000_000
const MAX_ADDED_BYTES = 150 * MB

async function measure(folder: string) {
  const file = join(folder, 'feed.json')
  const before = process.memoryUsage.rss()
  const delay = monitorEventLoopDelay({ resolution: 1 })
  const started = performance.now()
  delay.enable()
  const { records } = await loadFeed(folder, createReadStream(file))
  delay.disable()
  const added = process.resourceUsage().maxRSS * 1024 - before

  console.table({
    'Feed (MB)': Math.round(statSync(file).size / MB),
    Records: records,
    'Load time (s)': Number(((performance.now() - started) / 1000).toFixed(1)),
    'Added memory at peak (MB)': Math.round(added / MB),
    'Event loop delay, p99 (ms)': Math.round(delay.percentile(99) / 1e6),
    'Event loop delay, longest (ms)': Math.round(delay.max / 1e6),
    'Database (MB)': Math.round(statSync(feedPath(folder)).size / MB),
  })
  target('under 150 MB of added memory', added < MAX_ADDED_BYTES)
}

const [, script = '', prepared] = process.argv
if (prepared) {
  await measure(prepared)
} else {
  const folder = mkdtempSync(join(tmpdir(), 'feed-bench-'))
  try {
    writeFeed(join(folder, 'feed.json'))
    execFileSync(process.execPath, [...process.execArgv, script, folder], { stdio: 'inherit' })
  } finally {
    rmSync(folder, { recursive: true })
  }
}
