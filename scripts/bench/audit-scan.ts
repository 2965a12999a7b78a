// Scans a real WordPress of 30,000 files under memory_limit=128M, and times every request.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { addPlugin, judge, pluginZip, signIn, startWordPress } from '../../dev/wordpress'
import { target } from './support/figures'

const PLUGINS = 30
const FILES_PER_PLUGIN = 500
const UPLOADS = 12_500
const MAX_REQUEST_MS = 10_000

const site = await startWordPress()
try {
  // Real code of about 30 KB a file, all of which is hashed and screened.
  const code = readFileSync(join(site.root, 'wp-includes/class-wp-hook.php'), 'utf8').repeat(2)
  for (let plugin = 0; plugin < PLUGINS; plugin++) {
    addPlugin(site, `bulk-${plugin}`, `Bulk ${plugin}`, '1.0')
    for (let n = 0; n < FILES_PER_PLUGIN; n++) {
      site.write(`wp-content/plugins/bulk-${plugin}/src/${n % 20}/file-${n}.php`, code)
    }
    site.publish(`bulk-${plugin}`, '1.0')
  }
  // In one folder, which is the hard case for a walk that has to resume.
  const picture = Buffer.alloc(8000, 7)
  for (let n = 0; n < UPLOADS; n++) site.write(`wp-content/uploads/photo-${n}.jpg`, picture)

  const peaks = join(site.root, '..', 'peaks.log')
  site.configure(
    { WP_MAX_MEMORY_LIMIT: '128M' },
    `register_shutdown_function(fn () => file_put_contents(
      '${peaks}', memory_get_peak_usage(true) . ' ' . ini_get('memory_limit') . "\\n", FILE_APPEND));`,
  )
  await site.installPlugin(pluginZip())
  const admin = await signIn(site)
  const started = performance.now()
  await admin.scan()
  const seconds = (performance.now() - started) / 1000

  const { scan, report } = await judge(admin.payload())
  const lines = readFileSync(peaks, 'utf8').trim().split('\n')
  const longest = Math.max(...admin.durations)
  const failed = Object.values(scan.signals).filter((signal) => signal?.unavailable)
  console.table({
    Files: report.scope.files,
    memory_limit: [...new Set(lines.map((line) => line.split(' ')[1]))].join(),
    'Peak PHP memory (MiB)': Math.max(...lines.map((line) => parseInt(line))) / 2 ** 20,
    'Longest request (s)': Number((longest / 1000).toFixed(1)),
    'Whole scan (s)': Number(seconds.toFixed(1)),
    'Signals not read': failed.length,
  })
  target(
    'every signal read, with no request over 10 s',
    failed.length === 0 && longest <= MAX_REQUEST_MS,
  )
} finally {
  await site.stop()
}
