import { expect, test } from 'vitest'
import { csvRows, verbatim } from '~/platform/http/csv-download.server'

test.each([
  ...['007', '6.10', '1E5', '1,000', '10/12', '10-12', '2027-01-31', '3pm', '9:30', '9:30 AM'],
  ...['$5', '50%', 'March 3', '3-Mar', 'May 2027', 'Sep 3, 2027'],
  ...['1,000.50', '1,000,000', '.5', '(5)', '1E+5', '1/2/2027 10:00'],
  ...['5 €', '1 1/2', 'May 1st', 'Dec 25, 2026 3:00 PM', '1.2.2027'],
  ...['true', 'FALSE', '=1+1', '+1', '-1', '@home', '＝1', '＋1', '－1', '＠a', '\t=1', '\r=1'],
])('%j is marked as text, once', (typed) => {
  expect(csvRows([[typed]])).toBe(`"'${typed}"\r\n`)
})

test.each([
  ...[
    '2.6.0',
    'Pat Doe',
    'May',
    'April March',
    '3M',
    '7-Eleven',
    '1st',
    '21st Century',
    'E5',
    "'t Hooft",
  ],
  ...[
    'After 3pm',
    '9am-5pm',
    'Mon 3pm',
    '12 sites',
    'Tel. 007',
    '1@example.com',
    'True North',
    'Junction 7',
  ],
])('%j is left as it is', (typed) => {
  expect(csvRows([[typed]])).toBe(`"${typed}"\r\n`)
})

test('our own values are written as they are', () => {
  const row = [verbatim('-5.00'), verbatim(null), verbatim('2027-01-31 09:00:00')]
  expect(csvRows([row])).toBe('"-5.00",,"2027-01-31 09:00:00"\r\n')
})
