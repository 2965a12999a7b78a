import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterEach, beforeEach, expect, test } from 'vitest'
import { feedPath, feedSummary, vulnerabilitiesFor } from '~/features/care/feed/feed-file.server'
import { loadFeed } from '~/features/care/feed/load-feed.server'
import { withDatabase } from '~/platform/db/open-database.server'
import { scanWith } from '../../../dev/harness/scans'
import { feedOf, feedRecord } from '../../../dev/harness/wordfence-feed'

let dataDir
beforeEach(() => void (dataDir = mkdtempSync(join(tmpdir(), 'feed-'))))
afterEach(() => rmSync(dataDir, { recursive: true }))

async function* chunks(text, size = 4096) {
  const bytes = Buffer.from(text)
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size)
}

const matching = async () => (await vulnerabilitiesFor(dataDir, scanWith())).advisories
const many = Array.from({ length: 600 }, (_, n) => feedRecord(`r${n}`, { slug: `other-${n}` }))

test('with no feed there is no data', async () => {
  expect(await vulnerabilitiesFor(dataDir, scanWith())).toBeNull()
})

test('a feed is dated by its newest record, and gives a scan only what concerns it', async () => {
  const ours = feedRecord('ours', { slug: 'Example-Forms', updated: '2026-12-01 08:00:00' })
  await loadFeed(dataDir, chunks(feedOf(...many, ours)))

  expect(await feedSummary(dataDir)).toMatchObject({ records: 601, dataDate: '2026-12-01' })
  expect(await matching()).toMatchObject([
    {
      id: 'ours',
      ranges: [{ from: '*', to: '2.3.9' }],
      notices: [{ notice: 'Copyright Test Holder' }],
    },
  ])
})

test('a byte order mark, null fields and characters split between chunks all load', async () => {
  const record = feedRecord('a', { title: 'Fórms 李 😀', cve: null, cvss: null, copyrights: [] })
  await loadFeed(dataDir, chunks(`\ufeff${feedOf(record)}\r\n`, 1))

  expect(await matching()).toMatchObject([{ title: 'Fórms 李 😀', score: null, notices: [] }])
})

test.each([
  ['is cut short', feedOf(...many).slice(0, -1), /ends before/],
  ['is not JSON', '<html>Bad gateway</html>', /not valid JSON/],
  ['is an error message', '{"errors":[{"status":401}]}', /"errors" is not a Wordfence v3 record/],
  ['has a broken record', feedOf(...many, feedRecord('x', { software: 1 })), /"x" .* at software/],
  ['is empty', '{}', /no dated record/],
])('a feed that %s leaves the old one in place', async (_, text, message) => {
  await loadFeed(dataDir, chunks(feedOf(feedRecord('old'))))

  await expect(loadFeed(dataDir, chunks(text))).rejects.toThrow(message)
  expect(await matching()).toMatchObject([{ id: 'old' }])
  expect(readdirSync(dataDir)).toEqual(['vulnerabilities.db'])
})

test('readers see the old feed until the new one is whole', async () => {
  await loadFeed(dataDir, chunks(feedOf(feedRecord('old'))))
  const seen = new Set()
  async function* watched() {
    for await (const chunk of chunks(feedOf(feedRecord('new'), ...many), 100_000)) {
      yield chunk
      for (const { id } of await matching()) seen.add(id)
    }
  }
  await loadFeed(dataDir, watched())

  expect([...seen]).toEqual(['old'])
  expect(await matching()).toMatchObject([{ id: 'new' }])
})

const load = (records, options?) => loadFeed(dataDir, chunks(feedOf(...records), 1e6), options)
const core = Array.from({ length: 20 }, (_, n) =>
  feedRecord(`c${n}`, { type: 'core', slug: 'wordpress' }),
)

const withSoftware = (changes) =>
  many.map((record) => ({ ...record, software: [{ ...record.software[0], ...changes }] }))
const blankRange = { from_version: '', from_inclusive: true, to_version: '', to_inclusive: true }
const ALL_PLUGINS = /600 of 600 plugin vulnerabilities/

test.each([
  ['has one record left', [many[0], ...core], /599 of 600 plugin/],
  ['has lost just over a tenth', [...many.slice(61), ...core], /61 of 600 plugin/],
  ['has lost only its few records about core', many, /20 of 20 core/],
  ['names no software', [...many.map((one) => ({ ...one, software: [] })), ...core], ALL_PLUGINS],
  ['names no versions', [...withSoftware({ affected_versions: [] }), ...core], ALL_PLUGINS],
  [
    'has blank versions',
    [...withSoftware({ affected_versions: [blankRange] }), ...core],
    ALL_PLUGINS,
  ],
  ['has blank slugs', [...withSoftware({ slug: '' }), ...core], ALL_PLUGINS],
  [
    'calls each flaw a note',
    [...many.map((one) => ({ ...one, informational: true })), ...core],
    ALL_PLUGINS,
  ],
  [
    'has as many other records',
    [...many.map((one) => ({ ...one, id: `x${one.id}` })), ...core],
    ALL_PLUGINS,
  ],
  [
    'is a month older',
    [...many, ...core].map((one) => ({ ...one, published: '2026-10-02' })),
    /is from 2026-10-02/,
  ],
])('a feed that %s is refused, unless it is forced', async (_, records, reason) => {
  const before = await load([...many, ...core])

  await expect(load(records)).rejects.toThrow(reason)
  expect(await feedSummary(dataDir)).toEqual(before)
  expect(readdirSync(dataDir)).toEqual(['vulnerabilities.db'])

  await load(records, { force: true })
  // What was forced is the new measure.
  expect(await load(records)).toEqual(await feedSummary(dataDir))
})

test('small losses are taken, until they add up', async () => {
  for (const gone of [0, 25, 50, 60]) await load(many.slice(gone))
  await expect(load(many.slice(65))).rejects.toThrow('65 of 600 plugin')
  expect((await feedSummary(dataDir)).records).toBe(540)
  expect((await load(many)).records).toBe(600)
})

test("an earlier release's file is protected too, and a damaged one is replaced", async () => {
  await load(many)
  await withDatabase(feedPath(dataDir), (db) => db.execute('ALTER TABLE summary DROP peaks'))
  await expect(load([many[0]])).rejects.toThrow('599 of 600 plugin')

  writeFileSync(feedPath(dataDir), 'damaged')
  expect((await load([many[0]])).records).toBe(1)
})
