import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { gzipSync, zipSync } from 'fflate'
import { expect, onTestFinished, test, vi } from 'vitest'
import { buildReport } from '~/features/audit/report/build-report'
import { MAX_DEPTH, MAX_NAMES, MAX_VALUES } from '~/features/audit/scan/complexity'
import { scanSchema } from '~/features/audit/scan/payload'
import { checkScan, MAX_SCAN_BYTES, readScan } from '~/features/audit/scan/read-scan.server'
import { ScanError } from '~/features/audit/scan/scan-error'
import { scanWith } from '../../../dev/harness/scans'

const scan = scanWith((signals) => (signals.extensions.items[0].name = 'Café 李'))
const text = JSON.stringify(scan, null, 2)
const json = (value) => Buffer.from(JSON.stringify(value))

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file saved with %s loads', async (_, bytes) => {
  expect((await readScan(bytes)).scan).toEqual(scan)
})

test('control characters in a name do not reach a report', async () => {
  const odd = scanWith((signals) => (signals.extensions.items[0].name = 'a\nb\tc\0d\x1b'))
  expect((await readScan(json(odd))).scan.signals.extensions.items[0].name).toBe(
    'a b c\ufffdd\ufffd',
  )
})

test('no text of a scan keeps a control character', () => {
  const edited = structuredClone(scan)
  const kept = []
  const markEachText = (parent) => {
    const entries = Object.entries(parent)
    for (const [key, value] of Array.isArray(parent) ? entries.slice(0, 1) : entries) {
      if (value && typeof value === 'object') markEachText(value)
      if (typeof value !== 'string') continue
      parent[key] = `${value}\x7f`
      try {
        kept.push(JSON.stringify(checkScan(edited).scan))
      } catch (error) {
        expect(error.code).toBe('invalid')
      }
      parent[key] = value
    }
  }
  markEachText(edited)

  expect(kept.filter((read) => read.includes('\ufffd')).length).toBeGreaterThan(20)
  expect(kept.filter((read) => read.includes('\x7f'))).toEqual([])
})

test.each([
  ['a type', { rule: 1 }],
  ['a pattern', { rule: '?' }],
  ['a range', { count: -1 }],
  ['a length', { selectors: Array(6).fill('a') }],
])('a list of items that each fail %s is read only to the first', (_, fault) => {
  const parse = vi.spyOn(scanSchema, 'safeParse')
  onTestFinished(() => parse.mockRestore())
  const violation = { rule: 'label', place: 'menu', pattern: 'a', count: 1, selectors: [] }
  const violations = Array(200).fill({ ...violation, ...fault })
  const faulty = scanWith((signals) => (signals.accessibility.pages[0].violations = violations))

  expect(() => checkScan(faulty)).toThrow(/pages\.0\.violations\.0\./)
  expect(parse.mock.results[0].value.error.issues).toHaveLength(1)
})

test('only known fields are kept', async () => {
  const padded = structuredClone({ ...scan, owner: 'Pat', pairing_code: 'abc' })
  padded.signals.users = ['Pat']
  padded.signals.extensions.items[0].author = 'Pat'
  padded.signals.upkeep = { unavailable: 'error', message: 'Pat' }
  const read = await readScan(json(padded))

  expect(JSON.stringify(read.scan)).not.toContain('Pat"')
  expect(read.scan).not.toHaveProperty('pairing_code')
  expect(read.pairingCode).toBe('abc')
})

test.each([
  ['empty', Buffer.from(' \n'), /is empty/],
  ['not_json', Buffer.from(text.slice(0, -20)), /not valid JSON/],
  ['not_json', Buffer.from(text, 'latin1'), /not UTF-8/],
  ['not_a_scan', json([1]), /not a scan/],
  ['newer_format', json({ format: 2 }), /format 2, and we read format 1/],
  ['old_plugin', json({ ...scan, plugin_version: '1.1.9' }), /need version 1\.2 or later/],
  ['invalid', json({ ...scan, plugin_version: 1 }), /its field plugin_version is not as/],
  ['invalid', json({ ...scan, format: '1' }), /its field format is not as/],
  ['too_large', Buffer.alloc(MAX_SCAN_BYTES + 1), /larger than 5 MB/],
  ['invalid', json({ ...scan, site_url: 'javascript:alert(1)' }), /site_url/],
  [
    'invalid',
    json(scanWith((it) => (it.settings.https = 'no'))),
    /settings\.https is not as the plugin writes it\. Repeat/,
  ],
  ['invalid', json({ ...scan, scan_id: undefined }), /its field scan_id is missing\. Repeat/],
])('%s: refusal %#', async (code, bytes, message) => {
  await expect(readScan(bytes)).rejects.toThrow(message)
  await expect(readScan(bytes)).rejects.toThrow(expect.objectContaining({ code }))
})

const report = buildReport(scan, { now: new Date(), vulnerabilities: null })
const WORD_TYPES =
  '<Types><Override ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/></Types>'
const zipOf = (name) => zipSync({ [name]: json(scan) })

test.each([
  ['a finished report', json(report)],
  ['the CSV of a finished report', Buffer.from('\ufeff"Finding","Severity","Area"\r\n')],
  ['the CSV of a finished report', Buffer.from('Finding;Severity;Area\r\nCafé', 'latin1')],
  ['the CSV of a finished report', Buffer.from('\ufeffFinding\tSeverity\t', 'utf16le')],
  ['a table', Buffer.from('name,email,site\n1,2,3\n')],
  ['the audit plugin itself', zipOf('care-audit/care-audit.php')],
  ['a compressed archive', zipOf('audit-scan.json')],
  ['a compressed archive', gzipSync(json(scan))],
  ['an office document', zipSync({ '[Content_Types].xml': Buffer.from(WORD_TYPES) })],
  ['a PDF', Buffer.from('%PDF-1.7\n%âãÏÓ', 'latin1')],
  ['an image', readFileSync('app/generated/public/apple-touch-icon.png')],
  ['rich text', Buffer.from('{\\rtf1\\ansi {"format": 1}}')],
  ['a saved web page', Buffer.from('<!DOCTYPE html><html lang="en">')],
  ['a download of your personal data', json({ exportedAt: '', requests: [] })],
])('%s is named, with what to upload instead: %#', async (name, bytes) => {
  await expect(readScan(bytes)).rejects.toThrow(
    new RegExp(`^This is ${name}.* Upload audit-scan.json`),
  )
})

const nested = (depth) => `${'['.repeat(depth)}${']'.repeat(depth)}`
const withExtra = (value) => Buffer.from(`{"extra":${value},${text.slice(1)}`)

test.each([
  ['arrays', withExtra(nested(MAX_DEPTH)), /nested more than/],
  ['objects', Buffer.from('{"a":'.repeat(500_000)), /nested more than/],
  ['arrays after a backslash', withExtra(`["\\\\",${nested(MAX_DEPTH)}]`), /nested more than/],
  ['arrays in UTF-16', Buffer.from(`\ufeff${nested(99)}`, 'utf16le'), /nested more than/],
  ['values', withExtra(`[${'0,'.repeat(MAX_VALUES)}0]`), /far more values/],
  ['colons', Buffer.from(`{${':'.repeat(MAX_VALUES + 1)}`), /far more values/],
  ['field names', withExtra(JSON.stringify({ ...Array(MAX_NAMES).fill(0) })), /kinds of field/],
])('too many %s are refused before parsing', async (_, bytes, message) => {
  const parse = vi.spyOn(JSON, 'parse')
  onTestFinished(() => parse.mockRestore())
  await expect(readScan(bytes)).rejects.toThrow(message)
  expect(parse).not.toHaveBeenCalled()
})

test.each([nested(MAX_DEPTH - 1), JSON.stringify(`"${'[{,:'.repeat(MAX_VALUES)}`)])(
  'nesting up to the limit, and brackets in a string, are read: %#',
  async (value) => expect((await readScan(withExtra(value))).scan).toEqual(scan),
)

test('a scan with any one value replaced is either refused or judged', async () => {
  const pathsIn = (value) =>
    Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, child]) =>
      key === 'passed' ? [[key]] : [[key], ...pathsIn(child).map((path) => [key, ...path])],
    )
  const outcomes = new Set()
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.string(), fc.nat(), fc.constant(undefined))

  const property = fc.asyncProperty(fc.constantFrom(...pathsIn(scan)), odd, async (path, value) => {
    const edited = structuredClone(scan)
    path.slice(0, -1).reduce((parent, key) => parent[key], edited)[path.at(-1)] = value
    try {
      buildReport((await readScan(json(edited))).scan, { now: new Date(), vulnerabilities: null })
      outcomes.add('judged')
    } catch (error) {
      expect(error).toBeInstanceOf(ScanError)
      expect(error.message).not.toMatch(/invalid|expected|received|too (big|small)/i)
      outcomes.add('refused')
    }
  })
  await fc.assert(property, { seed: 5, numRuns: 400 })
  expect(outcomes.size).toBe(2)
})
