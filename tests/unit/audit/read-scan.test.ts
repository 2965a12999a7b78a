import fc from 'fast-check'
import { expect, test } from 'vitest'
import { buildReport } from '~/features/audit/report/build-report'
import { MAX_SCAN_BYTES, readScan } from '~/features/audit/scan/read-scan'
import { ScanError } from '~/features/audit/scan/scan-error'
import { scanWith } from '../../support/scans'

const scan = scanWith((signals) => (signals.extensions.items[0].name = 'Café 李'))
const text = JSON.stringify(scan, null, 2)
const json = (value) => Buffer.from(JSON.stringify(value))

test.each([
  ['a byte order mark and CRLF', Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}\r\n`)],
  ['UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${text}`, 'utf16le').swap16()],
])('a file saved with %s loads', (_, bytes) => {
  expect(readScan(bytes).scan).toEqual(scan)
})

test('only known fields are kept', () => {
  const padded = structuredClone({ ...scan, owner: 'Pat', pairing_code: 'abc' })
  padded.signals.users = ['Pat']
  padded.signals.extensions.items[0].author = 'Pat'
  padded.signals.upkeep = { unavailable: 'error', message: 'Pat' }
  const read = readScan(json(padded))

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
  ['too_large', Buffer.alloc(MAX_SCAN_BYTES + 1), /larger than 5 MB/],
  ['invalid', json({ ...scan, site_url: 'javascript:alert(1)' }), /site_url/],
  ['invalid', json(scanWith((it) => (it.settings.https = 'no'))), /signals\.settings\.https/],
])('%s: refusal %#', (code, bytes, message) => {
  expect(() => readScan(bytes)).toThrow(message)
  expect(() => readScan(bytes)).toThrow(expect.objectContaining({ code }))
})

test('a scan with any one value replaced is either refused or judged', () => {
  const pathsIn = (value) =>
    Object.entries(value && typeof value === 'object' ? value : {}).flatMap(([key, child]) =>
      key === 'passed' ? [[key]] : [[key], ...pathsIn(child).map((path) => [key, ...path])],
    )
  const outcomes = new Set()
  const odd = fc.oneof(fc.jsonValue({ maxDepth: 1 }), fc.string(), fc.nat(), fc.constant(undefined))

  const property = fc.property(fc.constantFrom(...pathsIn(scan)), odd, (path, value) => {
    const edited = structuredClone(scan)
    path.slice(0, -1).reduce((parent, key) => parent[key], edited)[path.at(-1)] = value
    try {
      buildReport(readScan(json(edited)).scan, { now: new Date(), vulnerabilities: null })
      outcomes.add('judged')
    } catch (error) {
      expect(error).toBeInstanceOf(ScanError)
      outcomes.add('refused')
    }
  })
  fc.assert(property, { seed: 5, numRuns: 400 })
  expect(outcomes.size).toBe(2)
})
