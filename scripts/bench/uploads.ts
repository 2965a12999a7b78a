// How long the event loop is held by uploads that are made to be slow to parse, sent with no code.
import { createClient } from '../../dev/harness/client'
import { scanWith } from '../../dev/harness/scans'
import { startSite } from '../../dev/harness/site'
import { longestHold, WATCH_EVENT_LOOP } from './support/event-loop'
import { target } from './support/figures'

const MAX_HOLD_MS = 100

const MULTIPART = 'multipart/form-data; boundary=cut'

const part = (head: string, content = 'x') =>
  `--cut\r\nContent-Disposition: form-data; name="scan"; filename="a"\r\n${head}\r\n${content}\r\n`

const file = (content: string) => `${part('', content)}--cut--`
const jsonFile = (value: unknown) => file(JSON.stringify(value))

const fieldNames = Array.from({ length: 140_000 }, (_, index) => [`name${index}`, 0])

function scanOfPlugins(plugin: object) {
  const scan = scanWith()
  const items = Array<object>(2000).fill({ ...scan.signals.extensions.items[0], ...plugin })
  return jsonFile({ ...scan, signals: { ...scan.signals, extensions: { items } } })
}

function scanOfWrongRules() {
  const scan = scanWith()
  const ids = Array<string>(200).fill('?')
  const violations = ids.map((rule) => ({ rule, count: -1, selectors: [] }))
  const results = { violations, passed: ids, undecided: ids }
  const page = { ...scan.signals.accessibility.pages[0], ...results, phone: results }
  scan.signals.accessibility.pages = Array<object>(10).fill(page)
  return jsonFile(scan)
}

const controls = '\x7f'.repeat(400)

const uploads = [
  ['2.6 million brackets', MULTIPART, file('['.repeat(2_600_000))],
  ['5 million control characters', MULTIPART, jsonFile('\x7f'.repeat(5e6))],
  ['140,000 texts of them', MULTIPART, jsonFile(Array(140_000).fill(controls.slice(0, 30)))],
  ['140,000 field names', MULTIPART, jsonFile(Object.fromEntries(fieldNames))],
  ['16,000 wrong rules and counts', MULTIPART, scanOfWrongRules()],
  ['2,000 plugins of wrong fields', MULTIPART, scanOfPlugins({ slug: 0, name: 0, version: 0 })],
  [
    '2,000 plugins of control characters',
    MULTIPART,
    scanOfPlugins({ slug: controls, name: controls, version: controls, offered: controls }),
  ],
  ['2.6 million fields', 'application/x-www-form-urlencoded', 'a&'.repeat(2_600_000)],
  ['70,000 parts', MULTIPART, `${part('').repeat(70_000)}--cut--`],
  ['A million headers', MULTIPART, `${part('a:b\r\n'.repeat(1_000_000))}--cut--`],
] as const

const site = await startSite({ ...WATCH_EVENT_LOOP, BACKUP_EVERY_HOURS: '0' })
const upload = (type: string, body: string) =>
  createClient(site).send('/audit/upload', {
    method: 'POST',
    headers: { 'Content-Type': type },
    body,
  })

try {
  // The first request for a page compiles it, which is no cost of the upload.
  for (let round = 0; round < 3; round += 1) await upload(MULTIPART, `${part('')}--cut--`)
  const runs = []
  for (const [name, type, body] of uploads) {
    await longestHold(site)
    const { status } = await upload(type, body)
    runs.push({ name, status, 'longest hold (ms)': Math.round(await longestHold(site)) })
  }
  console.table(runs)
  const hold = Math.max(...runs.map((run) => run['longest hold (ms)']))
  target(`${hold} ms the longest hold of the event loop (under ${MAX_HOLD_MS})`, hold < MAX_HOLD_MS)
} finally {
  await site.close()
}
