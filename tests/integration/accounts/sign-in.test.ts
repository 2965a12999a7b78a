import { createHash } from 'node:crypto'
import { describe, expect, test } from 'vitest'
import { clientFor, createUser, PASSWORD, sqlTime } from '../../../dev/harness/accounts'
import { encodingsOf } from '../../../dev/harness/admin'
import { createClient } from '../../../dev/harness/client'
import { mailTo, newEmail, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { clientWith, cookiesOf } from '../../../dev/releases/visitor'
import { logsSoFar, useSite } from '../../support/use-site'
import {
  everythingStored,
  isSignedIn,
  linkAfter,
  NEW_PASSWORD,
  register,
  resetLink,
  signInLink,
  tryPassword,
} from './steps'

const site = useSite()

const MINUTE = 60_000
const DAY = 1440 * MINUTE

async function expectStoredHashed(token) {
  const stored = await everythingStored(site)
  expect(stored).toContain(createHash('sha256').update(token).digest('hex'))
  expect(encodingsOf(token, stored)).toEqual([])
}

describe('passwords', () => {
  test.each([
    ['15 characters', 'plum kite ember'],
    [
      '256 characters',
      Array.from({ length: 99 }, (_, i) => `w${i}`)
        .join('')
        .slice(0, 256),
    ],
    ['any alphabet, and spaces at its ends', ' 李明的密码 très sûr 🦉 <b>&='],
  ])('one of %s works, and only in full', async (_, password) => {
    const [client, email] = [createClient(site), newEmail()]
    expect((await client.post(await register(site, client, email, password))).location).toBe('/')
    expect((await tryPassword(site, email.toUpperCase(), password.normalize('NFD'))).status).toBe(
      303,
    )
    expect((await tryPassword(site, email, password.slice(0, -1))).status).toBe(400)
    expect((await tryPassword(site, email, password.slice(1))).status).toBe(400)
    const [user] = await site.sql('SELECT password_hash FROM users WHERE email = ?', email)
    expect(user.password_hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$/)
  })

  test('a weak one gets every reason, keeps the email and is not sent back', async () => {
    const email = newEmail()
    const page = await createClient(site).post('/auth/sign-up', { email, password: 'sunshine1' })
    expect(page.status).toBe(400)
    expect(page.text).toContain('it has fewer than 15 characters; it is a common password')
    expect(page.dom.querySelector('[name=email]').getAttribute('value')).toBe(email)
    expect(page.text).not.toContain('sunshine1')
    expect(await everythingStored(site)).not.toContain(email)
  })

  test.each([
    [{ email: 'pat@example.com' }, 'You must provide an email and a password'],
    [{ email: 'pat@example', password: PASSWORD }, 'Please enter a valid email address'],
    [{ email: 'pat@example.com', password: 'x'.repeat(257) }, '256 characters or fewer'],
  ])('bad input is named: %#', async (fields, message) => {
    for (const path of ['/auth', '/auth/sign-up']) {
      const page = await createClient(site).post(path, fields)
      expect([page.status, page.dom.querySelector('[data-notice]').text]).toEqual([
        400,
        expect.stringContaining(message),
      ])
    }
  })
})

describe('signing up', () => {
  test('nobody signs in before confirming, and the mail can be sent again', async () => {
    const [client, email] = [createClient(site), newEmail()]
    await register(site, client, email)
    expect((await client.post('/auth', { email, password: PASSWORD })).text).toContain(
      'open the link',
    )
    expect(await isSignedIn(client)).toBe(false)
    const link = await linkAfter(site, email, '/auth/confirm', () =>
      client.post('/auth/resend', { email }),
    )
    await client.post(link)
    expect(await isSignedIn(client)).toBe(true)
  })

  test('a double click makes one account and one mail', async () => {
    const [client, email] = [createClient(site), newEmail()]
    const post = () => client.post('/auth/sign-up', { email, password: PASSWORD })
    expect(await Promise.all([post(), post()])).toMatchObject([{ status: 303 }, { status: 303 }])
    await outboxDrained(site)
    expect(mailTo(site, email)).toHaveLength(1)
  })

  test('a tripped honeypot holds the mail', async () => {
    const email = newEmail()
    await createClient(site).post('/auth/sign-up', { email, password: PASSWORD, k7q: 'x' })
    expect(await site.sql('SELECT status FROM outbox WHERE recipient = ?', email)).toEqual([
      { status: 'held' },
    ])
  })

  test.each(['before', 'after'])(
    'someone else who registers the email %s its owner gains nothing',
    async (order) => {
      const [other, owner, email] = [createClient(site), createClient(site), newEmail()]
      const signUps = [
        () => register(site, other, email, NEW_PASSWORD, '?returnTo=/chosen-by-someone-else'),
        () => register(site, owner, email),
      ]
      const links = []
      for (const signUp of order === 'before' ? signUps : signUps.toReversed())
        links.push(await signUp())
      expect(JSON.stringify(mailTo(site, email))).not.toContain('chosen-by')

      const [othersLink, ownersLink] = order === 'before' ? links : links.toReversed()
      await owner.post(othersLink)
      expect(await isSignedIn(owner)).toBe(true)
      expect(await isSignedIn(other)).toBe(false)
      expect((await tryPassword(site, email, NEW_PASSWORD)).status).toBe(400)
      expect((await tryPassword(site, email)).status).toBe(303)
      expect((await other.get(ownersLink)).text).toContain('no longer works')
    },
  )

  test('confirming in another browser asks for a password, and uses that one', async () => {
    const [other, email] = [createClient(site), newEmail()]
    const link = await register(site, createClient(site), email)
    expect((await other.post(link)).text).toContain('Please choose a password')
    await other.post(link, { password: NEW_PASSWORD })
    expect((await tryPassword(site, email)).status).toBe(400)
    expect((await tryPassword(site, email, NEW_PASSWORD)).status).toBe(303)
  })

  test('registering a confirmed email changes nothing and tells its owner', async () => {
    const { email } = await createUser(site)
    await createClient(site).post('/auth/sign-up?returnTo=/plans', {
      email,
      password: NEW_PASSWORD,
    })
    const { TextBody } = await waitForMail(site, email, 'already have an account')
    expect(TextBody).toContain('/auth?returnTo=%2Fplans')
    expect(TextBody).not.toContain('token')
    expect((await tryPassword(site, email, NEW_PASSWORD)).status).toBe(400)
    expect((await tryPassword(site, email)).status).toBe(303)
  })
})

test.each(['/auth', '/auth/sign-up', '/auth/link', '/auth/reset', '/auth/resend'])(
  '%s answers alike with and without an account',
  async (path) => {
    async function answerFor(email) {
      const client = createClient(site)
      const answer = await client.post(path, { email, password: NEW_PASSWORD })
      const page = answer.location ? await client.get(answer.location) : answer
      const words = page.dom.querySelector('main').text.replaceAll(email, '')
      return [answer.status, answer.location, [...client.cookies.keys()], words]
    }
    const unknown = await answerFor(newEmail())
    expect(unknown[0]).toBe(path === '/auth' ? 400 : 303)
    expect(await answerFor((await createUser(site)).email)).toEqual(unknown)
  },
)

describe.each([
  [
    'confirmation',
    DAY,
    (email, query) => register(site, createClient(site), email, PASSWORD, query),
  ],
  ['sign-in', 10 * MINUTE, (email, query, client) => signInLink(site, client, email, query)],
  ['reset', 60 * MINUTE, (email, query) => resetLink(site, email, query)],
])('a %s link', (name, lifetime, ask) => {
  const eligibleEmail = async () =>
    name === 'confirmation' ? newEmail() : (await createUser(site)).email
  const OF_USER = 'user_id = (SELECT id FROM users WHERE email = ?)'
  const fields = { password: NEW_PASSWORD }

  test('is stored hashed, survives a GET, works once and leads back', async () => {
    const asker = createClient(site)
    const link = await ask(await eligibleEmail(), '?returnTo=%2Fstart-now%3Fstep%3D2', asker)
    const token = new URL(link).searchParams.get('token')
    expect(token).toMatch(/^[0-9a-f]{40}$/)
    await expectStoredHashed(token)

    const clients = [asker, clientWith(site, cookiesOf(asker))]
    await clients[0].get(link)
    expect(await isSignedIn(clients[0])).toBe(false)
    const answers = await Promise.all(clients.map((client) => client.post(link, fields)))
    expect(answers.filter(({ location }) => location === '/start-now?step=2')).toHaveLength(1)
    expect((await Promise.all(clients.map(isSignedIn))).sort()).toEqual([false, true])
    expect(await logsSoFar(site)).not.toContain(token)
  })

  test('expires on time, then offers a new one that still leads back', async () => {
    const [client, email] = [createClient(site), await eligibleEmail()]
    const link = await ask(email, '?returnTo=/plans', client)
    const [token] = await site.sql(`SELECT * FROM tokens WHERE ${OF_USER}`, email)
    const lasts = Date.parse(token.expires_at) - Date.parse(token.created_at)
    expect(Math.round(lasts / MINUTE)).toBe(lifetime / MINUTE)

    await site.sql(`UPDATE tokens SET expires_at = ? WHERE ${OF_USER}`, sqlTime(-1), email)
    const page = await client.submit(link, fields)
    expect(page.dom.querySelector('h1').text).toBe('This link no longer works')
    expect(page.dom.querySelector('main .btn').getAttribute('href')).toContain('returnTo=%2Fplans')
    expect(await isSignedIn(client)).toBe(false)
  })
})

test('a mail scanner that presses a sign-in link’s button neither signs in nor spends it', async () => {
  const [{ email }, other] = [await createUser(site), await createUser(site)]
  const [person, scanner, neighbor] = [1, 2, 3].map(() => createClient(site))
  const link = await signInLink(site, person, email, '?returnTo=/plans')
  await neighbor.post('/auth/link', { email: other.email })

  for (const client of [scanner, neighbor, scanner]) {
    const { dom, text } = await client.submit(link)
    expect(dom.querySelector('h1').text).toBe('Open this link where you asked for it')
    expect(dom.querySelector('main .btn').attributes.href).toBe('/auth/link?returnTo=%2Fplans')
    expect(text).not.toContain(email)
    expect(await isSignedIn(client)).toBe(false)
  }
  expect((await person.post(link)).location).toBe('/plans')
  expect(await isSignedIn(person)).toBe(true)
})

test('a sign-in link still works after its browser has asked for another address', async () => {
  const [client, { email }] = [createClient(site), await createUser(site)]
  const link = await signInLink(site, client, email)
  await client.post('/auth/link', { email: newEmail() })
  await client.post('/auth/reset', { email: newEmail() })
  await client.post(link)
  expect(await isSignedIn(client)).toBe(true)
})

test('one kind of link does not work as another', async () => {
  const [client, { email }] = [createClient(site), await createUser(site)]
  const link = (await signInLink(site, client, email)).replace('continue', 'new-password')
  expect((await client.submit(link, { password: NEW_PASSWORD })).text).toContain('no longer works')
})

test('a reset ends every session and every other link, and a weak password leaves it good', async () => {
  const user = await createUser(site)
  const [elsewhere, client] = [await clientFor(site, user), createClient(site)]
  const [earlier, link] = [
    await signInLink(site, elsewhere, user.email),
    await resetLink(site, user.email),
  ]
  expect((await client.post(link, { password: 'short' })).status).toBe(400)
  await client.post(link, { password: NEW_PASSWORD })

  expect([await isSignedIn(client), await isSignedIn(elsewhere)]).toEqual([true, false])
  expect((await elsewhere.get(earlier)).text).toContain('no longer works')
  expect((await tryPassword(site, user.email)).status).toBe(400)
  await waitForMail(site, user.email, 'password was changed')
})

test.each(['https://example.com/', '//example.com', '/\\example.com', 'javascript:alert(1)'])(
  'the return path %s is ignored',
  async (returnTo) => {
    const [client, { email, password }] = [createClient(site), await createUser(site)]
    const path = `/auth?${new URLSearchParams({ returnTo })}`
    expect((await client.post(path, { email, password })).location).toBe('/account')
    expect((await client.get(path)).location).toBe('/account')
  },
)

describe('sessions', () => {
  test('are stored hashed, renewed at sign-in and ended by signing out', async () => {
    const { email, password } = await createUser(site)
    const { client, headers } = await tryPassword(site, email)
    expect(headers.getSetCookie().find((line) => line.startsWith('session='))).toMatch(
      /^session=[0-9a-f]{40};.*HttpOnly; SameSite=Lax/,
    )
    const statusWith = async (token) =>
      (await createClient(site).get('/account', { cookie: `session=${token}` })).status
    const first = client.cookies.get('session')
    await expectStoredHashed(first)

    await client.post('/auth', { email, password })
    const second = client.cookies.get('session')
    await client.get('/auth/sign-out')
    expect([await statusWith(first), await statusWith(second)]).toEqual([303, 200])
    await client.post('/auth/sign-out')
    expect(await statusWith(second)).toBe(303)
  })

  test.each([
    ['a customer', false, 7, 30],
    ['staff', true, 1, 7],
  ])('of %s have an idle and an absolute limit', async (_, staff, idle, absolute) => {
    const user = await createUser(site, { staff, totp: false })
    const { client } = await tryPassword(site, user.email)
    async function hoursLeft() {
      const [session] = await site.sql('SELECT * FROM sessions WHERE user_id = ?', user.id)
      return Math.round((Date.parse(session.expires_at) - Date.now()) / (60 * MINUTE))
    }
    const age = (created, expires) =>
      site.sql(
        'UPDATE sessions SET created_at = ?, last_seen_at = ?, expires_at = ? WHERE user_id = ?',
        ...[sqlTime(-created), sqlTime(-10 * MINUTE), sqlTime(expires), user.id],
      )
    expect(await hoursLeft()).toBe(idle * 24)

    for (const [days, hours] of [
      [2, idle * 24],
      [absolute - 0.5, 12],
    ]) {
      await age(days * DAY, 5 * MINUTE)
      expect(await isSignedIn(client)).toBe(true)
      await expect.poll(hoursLeft).toBe(hours)
    }
    await age(DAY, -1)
    expect(await isSignedIn(client)).toBe(false)
  })

  test.each(['', '%E0%A4%A', 'f'.repeat(40)])('the cookie "%s" is not a session', async (value) => {
    const headers = { cookie: `session=${value}` }
    expect((await createClient(site).get('/contact', headers)).status).toBe(200)
    expect((await createClient(site).get('/account', headers)).location).toBe(
      '/auth?returnTo=%2Faccount',
    )
  })
})

test('an account that was never confirmed is deleted after a week', async () => {
  const [stale, recent, { email: confirmed }] = [newEmail(), newEmail(), await createUser(site)]
  for (const email of [stale, recent]) await register(site, createClient(site), email)
  await site.sql('UPDATE tokens SET expires_at = ?', sqlTime(-1))
  await site.sql(
    'UPDATE users SET created_at = ? WHERE email IN (?, ?)',
    sqlTime(-8 * DAY),
    stale,
    confirmed,
  )
  expect(await everythingStored(site)).toContain(stale)
  await site.stop()
  await site.start()
  await expect.poll(() => everythingStored(site)).not.toContain(stale)
  expect(
    await site.sql('SELECT id FROM users WHERE email IN (?, ?)', recent, confirmed),
  ).toHaveLength(2)
})
