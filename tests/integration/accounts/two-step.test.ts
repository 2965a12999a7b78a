import { inflateRawSync } from 'node:zlib'
import { Secret, TOTP } from 'otpauth'
import { describe, expect, test } from 'vitest'
import { clientFor, createUser, PASSWORD, sqlTime, totpCode } from '../../../dev/harness/accounts'
import { databaseFiles, encodingsOf } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { newEmail, waitForMail } from '../../../dev/harness/mail'
import { useSite } from '../../support/use-site'
import { isSignedIn, NEW_PASSWORD, resetLink, signInLink, tryPassword } from './steps'

const site = useSite()

const shown = (page) =>
  page.dom.querySelectorAll('main code').map(({ text }) => text.replaceAll(' ', ''))

const change = (client, what, password = PASSWORD) =>
  client.submit('/account/two-step', { change: what, password })

async function setUp(client, password = PASSWORD) {
  const [key] = shown(await change(client, 'set-up', password))
  const code = totpCode(key)
  return { key, code, codes: shown(await client.submit('/account/two-step/set-up', { code })) }
}

async function tryCode(email, code) {
  const { client } = await tryPassword(site, email)
  await client.post('/auth/verify', { code })
  return isSignedIn(client)
}

test.each([
  ['a password', (_email, query) => `/auth${query}`, PASSWORD],
  ['a link', (email, query, client) => signInLink(site, client, email, query), ''],
  ['a reset', (email, query) => resetLink(site, email, query), NEW_PASSWORD],
])('signing in by %s asks for the code, and then leads back', async (_, pathFor, password) => {
  const [client, { email, totpKey }] = [createClient(site), await createUser(site, { totp: true })]
  const { location } = await client.post(await pathFor(email, '?returnTo=/plans', client), {
    email,
    password,
  })
  expect(location).toBe('/auth/verify?returnTo=%2Fplans')
  expect(await isSignedIn(client)).toBe(false)
  const code = totpCode(totpKey).replace(/.../, ' $& ')
  expect((await client.post(location, { code })).location).toBe('/plans')
  expect(await isSignedIn(client)).toBe(true)
})

test("a code works once, even posted twice at once; an old one or another's never", async () => {
  const [{ email, totpKey }, other] = [
    await createUser(site, { totp: true }),
    await createUser(site, { totp: true }),
  ]
  const old = new TOTP({ secret: totpKey }).generate({ timestamp: Date.now() - 90_000 })
  for (const code of [old, totpCode(other.totpKey), '١٢٣٤٥٦', '12345é'])
    expect(await tryCode(email, code)).toBe(false)
  const code = totpCode(totpKey)
  expect((await Promise.all([tryCode(email, code), tryCode(email, code)])).sort()).toEqual([
    false,
    true,
  ])
})

test('a sign-in that has expired starts again, and still leads back', async () => {
  const { id, email, totpKey } = await createUser(site, { totp: true })
  const { client } = await tryPassword(site, email)
  await site.sql('UPDATE tokens SET expires_at = ? WHERE user_id = ?', sqlTime(-1), id)
  const answer = await client.post('/auth/verify?returnTo=/plans', { code: totpCode(totpKey) })
  expect(answer.location).toBe('/auth?returnTo=%2Fplans')
})

test('setting up needs the password and a right code, and ends the other sessions', async () => {
  const user = await createUser(site)
  const [client, elsewhere] = [await clientFor(site, user), await clientFor(site, user)]
  expect((await change(client, 'set-up', NEW_PASSWORD)).status).toBe(400)
  expect((await client.get('/account/two-step/set-up')).location).toBe('/account/two-step')

  const first = await change(client, 'set-up')
  const refused = await client.post('/account/two-step/set-up', { code: '12345' })
  expect(shown(first)).toHaveLength(1)
  expect([refused.status, shown(refused)]).toEqual([400, shown(first)])
  expect((await tryPassword(site, user.email)).location).toBe('/account')

  const { code } = await setUp(client)
  expect([await isSignedIn(client), await isSignedIn(elsewhere)]).toEqual([true, false])
  expect(await tryCode(user.email, code)).toBe(false)
  await waitForMail(site, user.email, 'verification is on')

  await client.post('/account/two-step/codes')
  expect((await client.get('/account/two-step/codes')).status).toBe(303)
})

test('the seed and the recovery codes cannot be read in the database files or the cookie', async () => {
  const user = await createUser(site)
  const client = await clientFor(site, user)
  function cookieContents() {
    const [signed] = decodeURIComponent(client.cookies.get('two-step')).split('.')
    return inflateRawSync(Buffer.from(JSON.parse(atob(signed)).value, 'base64')).toString()
  }
  const [key] = shown(await change(client, 'set-up'))
  expect(encodingsOf(key, cookieContents())).toEqual([])
  const codes = shown(await client.submit('/account/two-step/set-up', { code: totpCode(key) }))
  expect(codes).toHaveLength(10)

  const [{ totp_seed }] = await site.sql('SELECT totp_seed FROM users WHERE id = ?', user.id)
  const files = await databaseFiles(site)
  expect(files.includes(totp_seed)).toBe(true)
  const keyBytes = Buffer.from(Secret.fromBase32(key).bytes)
  const secrets = [key, keyBytes, ...codes, ...codes.map((code) => code.replaceAll('-', ''))]
  const stored = files + cookieContents()
  expect(secrets.flatMap((secret) => encodingsOf(secret, stored))).toEqual([])
  expect(await tryCode(user.email, totpCode(key))).toBe(true)
})

test('a recovery code works once, for its own account, until the codes are replaced', async () => {
  const [user, other] = [await createUser(site), await createUser(site, { totp: true })]
  const client = await clientFor(site, user)
  const { codes } = await setUp(client)
  expect(new Set(codes).size).toBe(10)
  expect(await tryCode(other.email, codes[0])).toBe(false)
  expect(await tryCode(user.email, codes[0].toUpperCase())).toBe(true)
  expect(await tryCode(user.email, codes[0])).toBe(false)
  await waitForMail(site, user.email, 'recovery code was used')

  const [fresh] = shown(await change(client, 'codes'))
  expect([await tryCode(user.email, codes[1]), await tryCode(user.email, fresh)]).toEqual([
    false,
    true,
  ])
})

test('turning it off needs the password, and tells the owner', async () => {
  const user = await createUser(site, { totp: true })
  const client = await clientFor(site, user)
  expect((await change(client, 'off', NEW_PASSWORD)).status).toBe(400)
  expect((await tryPassword(site, user.email)).location).toBe('/auth/verify')
  await change(client, 'off')
  expect((await tryPassword(site, user.email)).location).toBe('/account')
  await waitForMail(site, user.email, 'verification is off')
})

test('the seed and the recovery codes survive a change of SESSION_SECRET', async () => {
  const user = await createUser(site)
  const { key, codes } = await setUp(await clientFor(site, user))
  await site.stop()
  await site.start({ SESSION_SECRET: 'a-new-secret-with-none-of-the-old-one-left' })
  expect([await tryCode(user.email, totpCode(key)), await tryCode(user.email, codes[0])]).toEqual([
    true,
    true,
  ])
})

describe('rampart staff', () => {
  const staff = (...args) => site.run(['staff', ...args])

  test('a new member chooses a password by link, and needs TOTP for the back office', async () => {
    const [client, email] = [createClient(site), newEmail()]
    const [link] = /http\S+/.exec((await staff('add', email.toUpperCase())).stdout)
    expect((await client.post(link, { password: NEW_PASSWORD })).location).toBe('/admin')
    expect((await client.get('/admin')).location).toBe('/account/two-step?returnTo=%2Fadmin')
    await setUp(client, NEW_PASSWORD)
    expect((await client.get('/admin')).status).toBe(200)
    expect((await staff('list')).stdout).toContain(`${email}\tready`)

    await staff('remove', email)
    expect(await isSignedIn(client)).toBe(false)
    expect(await site.sql('SELECT is_staff FROM users WHERE email = ?', email)).toEqual([
      { is_staff: 0 },
    ])
  })

  test('a customer keeps their password, and a lost second factor can be cleared', async () => {
    const { email } = await createUser(site, { totp: true })
    const { code, stdout } = await staff('add', email)
    expect([code, stdout]).toEqual([0, expect.stringContaining(email)])
    expect(stdout).not.toContain('token')
    await staff('reset-two-step', email)
    const { client, location } = await tryPassword(site, email)
    expect(location).toBe('/account')
    expect((await client.get('/admin')).location).toContain('/account/two-step')
  })

  test.each([
    [['add', 'pat@example.com', 'a password'], 'Usage:'],
    [['add', 'pat'], 'not an email address'],
    [['remove', 'nobody@example.com'], 'not on the staff'],
  ])('%j is refused', async (args, message) => {
    expect(await staff(...args)).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    })
  })
})
