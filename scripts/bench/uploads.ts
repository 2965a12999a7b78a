// How long the event loop is held by uploads that are made to be slow to parse, sent with no code.
import { createClient } from '../../tests/support/client'
import { startSite } from '../../tests/support/site'
import { longestHold, WATCH_EVENT_LOOP } from './support/event-loop'
import { target } from './support/figures'

const MAX_HOLD_MS = 100

const MULTIPART = 'multipart/form-data; boundary=cut'

const part = (head: string, content = 'x') =>
  `--cut\r\nContent-Disposition: form-data; name="scan"; filename="a"\r\n${head}\r\n${content}\r\n`

const uploads = [
  ['2.6 million brackets', MULTIPART, `${part('', '['.repeat(2_600_000))}--cut--`],
  ['5 million control characters', MULTIPART, `${part('', `"${'\x7f'.repeat(5e6)}"`)}--cut--`],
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
