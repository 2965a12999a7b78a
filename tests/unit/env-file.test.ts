import { readFile } from 'node:fs/promises'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { parseSettings } from '~/platform/settings/settings.server'

const read = (name, written) =>
  parseSettings({ CONTACT_EMAIL: 'care@example.com', [name]: written })[name]

test.each([
  ['POSTMARK_SERVER_TOKEN', '"abc"', 'abc'],
  ['POSTMARK_SERVER_TOKEN', "'a$b$$c'\r", 'a$b$$c'],
  ['POSTMARK_SERVER_TOKEN', 'a$b # the live one', 'a$b'],
  ['POSTMARK_SERVER_TOKEN', '"a #b" # "live"', 'a #b'],
  ['POSTMARK_SERVER_TOKEN', '""', undefined],
  ['SESSION_SECRET', ' # generated at the first start', undefined],
  ['NOTIFY_EMAILS', '# later', undefined],
  ['DATA_DIR', '"/data"', '/data'],
  ['PORT', '"8080"', 8080],
  ['APP_URL', "'https://example.com'", 'https://example.com'],
  ['NOTIFY_EMAILS', '"a@example.com, b@example.com"', ['a@example.com', 'b@example.com']],
  ['SITE_NAME', '"Pat\'s Care"', "Pat's Care"],
  ['SITE_NAME', "Care at the Smiths' # for now", "Care at the Smiths'"],
  ['SITE_NAME', 'Acme "Care"', 'Acme "Care"'],
  ['MAIL_FROM', '"Acme, Inc. <care@example.com>"', '"Acme, Inc." <care@example.com>'],
  ['MAIL_FROM', `'"Acme, Inc." <care@example.com>'`, '"Acme, Inc." <care@example.com>'],
])('%s=%s is read as %o', (name, written, value) => {
  expect(read(name, written)).toEqual(value)
})

test.each([
  ['SESSION_SECRET', 'a-long-enough-secret#and-more'],
  ['POLAR_WEBHOOK_SECRET', '#abc'],
  ['SITE_NAME', 'Care #1'],
  ['SITE_NAME', '"Acme \\"Care\\""'],
  ['MAIL_FROM', '"Acme, Inc." <care@example.com>'],
])('%s=%s is refused rather than cut short, and is whole in single quotes', (name, written) => {
  expect(() => read(name, written)).toThrow(`${name} would be cut short at a # or a quote`)
  expect(String(read(name, `'${written}'`))).toBe(written)
})

test.each(['"abc', "abc'", '“abc”'])('a token or folder written as %s is refused', (written) => {
  for (const name of ['POLAR_ACCESS_TOKEN', 'DATA_DIR']) {
    expect(() => read(name, written)).toThrow(new RegExp(`^Bad setting: ${name} .*quote`))
  }
})

test('a variable that is no setting is left alone', () => {
  expect(parseSettings({ PS1: '"' }).PORT).toBe(3000)
})

test('a quoted SESSION_SECRET is a list like any other', () => {
  const secrets = ['new-secret-0123456', 'old-secret-012345$$']
  expect(read('SESSION_SECRET', `"${secrets.join()}"`)).toEqual(secrets)
  expect(() => read('SESSION_SECRET', '"fourteen-chars"')).toThrow('SESSION_SECRET must be')
})

test('Compose passes .env on as written, so that a secret keeps its $', async () => {
  const { site } = parse(await readFile('compose.yaml', 'utf8')).services
  expect(site.env_file).toEqual([{ path: '.env', format: 'raw' }])
})
