import { expect, test } from 'vitest'
import { unexpectedAlarms } from '../../../scripts/calibrate/verdict'

const backups = {
  check: 'exposed-backups',
  group: 'exposure',
  severity: 'critical',
  title: 'Backups can be downloaded',
  evidence: ['wp-content/backups/db.gz', 'press-kit.zip'],
  omitted: 0,
}
const expected = [{ check: 'exposed-backups', evidence: 'wp-content/backups/', why: 'A real dump' }]
const alarms = (changes) => unexpectedAlarms({ findings: [{ ...backups, ...changes }] }, expected)

test('a line that is known to be true does not excuse the rest of its finding', () => {
  expect(alarms({})).toEqual(['critical exposed-backups: press-kit.zip'])
  expect(alarms({ evidence: ['wp-content/backups/db.gz'] })).toEqual([])
})

test('it does not excuse another check, hidden lines or a finding with no evidence', () => {
  const evidence = ['wp-content/backups/db.gz']
  expect(alarms({ evidence, check: 'backdoors', group: 'malware' })).toHaveLength(1)
  expect(alarms({ evidence, omitted: 3 })).toHaveLength(1)
  expect(alarms({ evidence: [], severity: 'high' })).toHaveLength(1)
})

test('lesser findings, and advice on hardening, are not alarms', () => {
  expect(alarms({ severity: 'medium' })).toEqual([])
  expect(alarms({ group: 'hardening' })).toEqual([])
})
