import { mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { parse } from 'yaml'
import { parseSettings } from '~/platform/settings/settings.server'
import { scratchFolder } from '../support/scratch'

const read = (name, written) =>
  parseSettings({ CONTACT_EMAIL: 'care@example.com', [name]: written })[name]

test.each([
  ['POSTMARK_SERVER_TOKEN', '"abc"', 'abc'],
  ['POSTMARK_SERVER_TOKEN', "'a$b$$c'\r", 'a$b$$c'],
  ['POSTMARK_SERVER_TOKEN', 'a$b#c #the live one', 'a$b#c'],
  ['POSTMARK_SERVER_TOKEN', '"a #b" # "live"', 'a #b'],
  ['POSTMARK_SERVER_TOKEN', '""', undefined],
  ['SESSION_SECRET', ' # generated at the first start', undefined],
  ['NOTIFY_EMAILS', '# later', undefined],
  ['POLAR_WEBHOOK_SECRET', '#abc', '#abc'],
  ['DATA_DIR', '"/data"', '/data'],
  ['PORT', '"8080"', 8080],
  ['APP_URL', "'https://example.com'", 'https://example.com'],
  ['NOTIFY_EMAILS', '"a@example.com, b@example.com"', ['a@example.com', 'b@example.com']],
  ['SITE_NAME', '"Acme \\"Care\\""', 'Acme "Care"'],
  ['SITE_NAME', "'Pat\\'s Care'", "Pat's Care"],
  ['SITE_NAME', '"Acme" and "Sons"', '"Acme" and "Sons"'],
  ['SITE_NAME', "Care #1 at the Smiths' # for now", "Care #1 at the Smiths'"],
  ['MAIL_FROM', '"Acme, Inc." <care@example.com>', '"Acme, Inc." <care@example.com>'],
  ['MAIL_FROM', '"Acme # 1" <care@example.com>', '"Acme # 1" <care@example.com>'],
  ['MAIL_FROM', '"Acme, Inc. <care@example.com>"', '"Acme, Inc." <care@example.com>'],
  ['MAIL_FROM', `'"Acme, Inc." <care@example.com>'`, '"Acme, Inc." <care@example.com>'],
])('%s=%s is read as %o', (name, written, value) => {
  expect(read(name, written)).toEqual(value)
})

test.each(['"abc', "abc'", '“abc”', '"a"b"'])('a token written as %s is refused', (written) => {
  expect(() => read('POLAR_ACCESS_TOKEN', written)).toThrow('POLAR_ACCESS_TOKEN has a stray quote')
})

test('a variable that is no setting is left alone', () => {
  expect(parseSettings({ PS1: '"' }).PORT).toBe(3000)
})

const [NEW, OLD] = ['new-secret-0123456', 'old-secret-0123456']

test.each([
  [`${NEW},${OLD}`, [NEW, OLD]],
  [`"${NEW},${OLD}"`, [NEW, OLD, `"${NEW}`, `${OLD}"`]],
  [`${NEW},"${OLD}"`, [NEW, OLD, NEW, `"${OLD}"`]],
  [`${NEW}$$`, [`${NEW}$$`, `${NEW}$`]],
  ['"fourteen-chars"', ['"fourteen-chars"']],
])('SESSION_SECRET=%s verifies whatever a release signed with it', (written, secrets) => {
  expect(read('SESSION_SECRET', written)).toEqual(secrets)
})

test('a quoted SESSION_SECRET that is too short is refused', () => {
  expect(() => read('SESSION_SECRET', '"short"')).toThrow('SESSION_SECRET must be')
})

test.each(['DATA_DIR', 'BACKUP_DIR'])(
  '%s is refused while files remain where a release put them',
  async (name) => {
    const checkout = process.cwd()
    process.chdir(await scratchFolder())
    onTestFinished(() => process.chdir(checkout))
    const [meant, written] = ['/data', '"/data"']
    await mkdir(written, { recursive: true })
    await writeFile(join(written, 'app.db'), '')
    expect(() => read(name, written)).toThrow(
      `${name} means ${meant}, but an earlier release took it as written and stored files in ${resolve(written)}.`,
    )

    await rm(join(written, 'app.db'))
    expect(read(name, written)).toBe(meant)
  },
)

test('Compose passes .env on as written, so that a secret keeps its $', async () => {
  const { site } = parse(await readFile('compose.yaml', 'utf8')).services
  expect(site.env_file).toEqual([{ path: '.env', format: 'raw' }])
})
