import { expect, test } from 'vitest'
import { timeLeft } from '~/features/marketing/offer/time-left'

test.for([
  ['2027-01-15T00:00:00Z', '2027-06-01T00:00:00Z', [4, 17, 0, 0, 0]],
  ['2027-01-31T00:00:00Z', '2027-02-28T00:00:00Z', [1, 0, 0, 0, 0]],
  ['2027-01-31T12:00:00Z', '2027-03-01T00:00:00Z', [1, 0, 12, 0, 0]],
  ['2028-01-31T00:00:00Z', '2028-02-28T00:00:00Z', [0, 28, 0, 0, 0]],
  ['2026-12-31T23:59:59Z', '2027-01-01T00:00:00Z', [0, 0, 0, 0, 1]],
  ['2027-03-13T12:00:00-05:00', '2027-03-14T12:00:00-04:00', [0, 0, 23, 0, 0]],
  ['2027-05-31T09:30:15Z', '2027-06-01T00:00:00+14:00', [0, 0, 0, 29, 45]],
])('from %s to %s is %o', ([now, deadline, expected]) => {
  expect(Object.values(timeLeft(new Date(now), new Date(deadline)))).toEqual(expected)
})

test('nothing is left at the deadline itself', () => {
  expect(timeLeft(new Date(5000), new Date(5000))).toBeNull()
})
