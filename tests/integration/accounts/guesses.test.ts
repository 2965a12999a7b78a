import { expect, test } from 'vitest'
import { clientFor, createUser, PASSWORD, totpCode } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { newEmail } from '../../../dev/harness/mail'
import { useSite } from '../../support/use-site'
import { isSignedIn, linkAfter, NEW_PASSWORD, signInLink } from './steps'

const site = useSite({ RATE_LIMIT_SCALE: '1', TRUST_PROXY: '1' })

let ips = 0
const fromNewIp = () => createClient(site, { 'x-forwarded-for': `198.51.100.${++ips}` })

/** Sends them all at once, and counts the answers by status. */
async function countStatuses(times, post) {
  const counts = {}
  for (const { status } of await Promise.all(Array.from({ length: times }, post)))
    counts[status] = (counts[status] ?? 0) + 1
  return counts
}

const guessFromManyIps = (email) =>
  countStatuses(12, () => fromNewIp().post('/auth', { email, password: NEW_PASSWORD }))

test('password guesses for an email are limited alike, whether or not it has an account', async () => {
  for (const email of [newEmail(), (await createUser(site)).email]) {
    expect(await guessFromManyIps(email)).toEqual({ 400: 10, 429: 2 })
    const refused = await fromNewIp().post('/auth', { email, password: PASSWORD })
    expect(refused.status).toBe(429)
    expect(refused.text).toMatch(/An emailed link still works\. Try again in \d+ minutes/)
  }
})

test("when someone else has used up an email's rate limit, its owner's browser and an emailed link still work", async () => {
  const { email, password } = await createUser(site)
  const [owner, newDevice, neighbor] = [fromNewIp(), fromNewIp(), fromNewIp()]
  await owner.post('/auth', { email, password })
  await owner.post('/auth/sign-out')
  await neighbor.post('/auth', { email: (await createUser(site)).email, password })
  await neighbor.post('/auth/sign-out')
  await guessFromManyIps(email)

  expect((await neighbor.post('/auth', { email, password })).status).toBe(429)
  await owner.post('/auth', { email, password })
  await newDevice.post(await signInLink(site, newDevice, email))
  expect([await isSignedIn(owner), await isSignedIn(newDevice)]).toEqual([true, true])
})

test('honeypot posts and wrong passwords in their name leave the owner every link', async () => {
  const { email } = await createUser(site)
  const junk = (path) => countStatuses(5, () => fromNewIp().post(path, { email, k7q: 'x' }))
  await Promise.all([junk('/auth/reset'), guessFromManyIps(email)])
  const first = fromNewIp()
  await first.post(await signInLink(site, first, email))
  // The junk's unused link must not pass for the one that was just sent, and is spent.
  expect(await junk('/auth/link')).toEqual({ 303: 5 })

  const [byLink, byReset] = [fromNewIp(), fromNewIp()]
  await byLink.post(await signInLink(site, byLink, email))
  expect(await isSignedIn(byLink)).toBe(true)
  const ask = () => byReset.post('/auth/reset', { email })
  await byReset.post(await linkAfter(site, email, '/auth/new-password', ask), {
    password: NEW_PASSWORD,
  })
  expect(await isSignedIn(byReset)).toBe(true)
})

test('one IP cannot spread its guesses over many accounts', async () => {
  const client = fromNewIp()
  const guess = () => client.post('/auth', { email: newEmail(), password: PASSWORD })
  expect(await countStatuses(32, guess)).toEqual({ 400: 30, 429: 2 })
})

test('right passwords are not counted', async () => {
  const { email, password } = await createUser(site)
  for (let attempt = 0; attempt < 11; attempt += 1)
    expect((await fromNewIp().post('/auth', { email, password })).status).toBe(303)
})

test('guesses at a code are limited across sign-ins, and leave the owner a way in', async () => {
  const { email, password, totpKey } = await createUser(site, { totp: true })
  async function guess(code) {
    const client = fromNewIp()
    await client.post('/auth', { email, password })
    return client.post('/auth/verify', { code })
  }
  expect(await countStatuses(6, () => guess('00000'))).toEqual({ 400: 5, 429: 1 })
  const code = totpCode(totpKey)
  expect((await guess(code)).status).toBe(429)

  const owner = fromNewIp()
  await owner.post(await signInLink(site, owner, email))
  await owner.post('/auth/verify', { code })
  expect(await isSignedIn(owner)).toBe(true)
})

test('an open session cannot be used to guess the password', async () => {
  const client = await clientFor(site, await createUser(site))
  const guess = () => client.post('/account/password', { password: 'x', newPassword: NEW_PASSWORD })
  expect(await countStatuses(11, guess)).toEqual({ 400: 10, 429: 1 })
})

test('mail to one recipient is limited, and the link that was sent still works', async () => {
  const [owner, { email }] = [fromNewIp(), await createUser(site)]
  const link = await linkAfter(site, email, '/auth/continue', async () => {
    expect(await countStatuses(7, () => fromNewIp().post('/auth/link', { email }))).toEqual({
      303: 5,
      429: 2,
    })
  })
  expect((await owner.post('/auth/link', { email })).status).toBe(429)
  await owner.post(link)
  expect(await isSignedIn(owner)).toBe(true)
})
