import { expect, test } from 'vitest'
import { isInRange } from '~/features/audit/rules/matching'
import { compareVersions } from '~/features/audit/rules/versions'

test.each([
  ['1.10', '1.9', 1],
  ['2.0-RC1', '2.0', -1],
  ['2.0-RC1', '2.0.0-beta', 1],
  ['1.0', '1.0.0', 0],
  ['v1.01', '1.1', 0],
  ['0.9.10b', '0.9.10', -1],
  ['12.8-a.1', '12.8', -1],
  ['1.1.', '1.1', 0],
  [' 1.0 beta ', '1.0', -1],
  ['', '1.0', null],
  ['1.0', 'trunk', null],
])('%j against %j is %j', (left, right, order) => {
  expect(compareVersions(left, right)).toBe(order)
})

test.each([
  ['1.0', { fromInclusive: true }, true],
  ['1.0', { fromInclusive: false }, false],
  ['2.0.0', { toInclusive: true }, true],
  ['2.0.0', { toInclusive: false }, false],
  ['0.9', {}, false],
  ['0.9', { from: '*' }, true],
  ['3', { to: '*' }, true],
  ['trunk', {}, null],
  ['trunk', { from: '*', to: '*' }, true],
  ['1.5', { to: 'r12' }, null],
  ['0.5', { to: 'r12' }, false],
])('%j in 1.0 to 2.0 with %j is %j', (version, changes, answer) => {
  const range = { from: '1.0', fromInclusive: true, to: '2.0', toInclusive: true, ...changes }
  expect(isInRange(version, range)).toBe(answer)
})
