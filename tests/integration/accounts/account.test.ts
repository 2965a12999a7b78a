import { describe, expect, test } from 'vitest'
import { clientFor, createUser, PASSWORD, sqlTime } from '../../../dev/harness/accounts'
import { createClient } from '../../../dev/harness/client'
import { auditFields } from '../../../dev/harness/forms'
import { mailTo, newEmail, outboxDrained, waitForMail } from '../../../dev/harness/mail'
import { useSite } from '../../support/use-site'
import {
  everythingStored,
  isSignedIn,
  NEW_PASSWORD,
  newEmailLink,
  register,
  resetLink,
  tryPassword,
} from './steps'

const site = useSite()

async function signedIn(options = {}) {
  const user = await createUser(site, options)
  return { ...user, client: await clientFor(site, user) }
}

const requestAudit = (client, email, host) =>
  client.post('/audit', auditFields({ email, website_url: host }))

async function visibleTo(client) {
  const pages = [await client.get('/account'), await client.get('/account/download')]
  expect(pages.map(({ status }) => status)).toEqual([200, 200])
  return pages.map(({ text }) => text).join()
}

const deletion = { password: PASSWORD, understood: 'on' }

test.each([
  '',
  '/email',
  '/confirm-email',
  '/password',
  '/sessions',
  '/download',
  '/delete',
  '/two-step',
  '/two-step/set-up',
  '/two-step/codes',
])('/account%s sends an anonymous visitor to sign in', async (page) => {
  const [client, path] = [createClient(site), `/account${page}`]
  const toSignIn = /^\/auth\?returnTo=%2Faccount/
  expect((await client.get(path)).location).toMatch(toSignIn)
  const posted = await client.post(path, deletion)
  if (page === '' || page === '/download') expect(posted.status).toBe(405)
  else expect(posted.location).toMatch(toSignIn)
})

test('what was sent anonymously shows once the email is confirmed', async () => {
  const [client, email] = [createClient(site), newEmail()]
  await requestAudit(createClient(site), email, 'earlier.example')
  const link = await register(site, client, email)
  for (const path of ['/account', '/account/download']) {
    expect(await client.get(path)).toMatchObject({ status: 303, text: '' })
  }
  await client.post(link)
  expect((await client.get('/account')).text).toContain('earlier.example')
})

test('forms come filled with what the visitor has told us, and only for them', async () => {
  const { client, email } = await signedIn()
  const told = {
    name: 'Zoë <b>',
    company: 'Weir & Co',
    email,
    website_url: 'https://weir.example/',
  }
  await client.post('/audit', auditFields(told))
  await client.post('/audit', auditFields({ name: 'A Colleague' }))
  const { dom } = await client.get('/audit')
  for (const [name, value] of Object.entries(told))
    expect(dom.querySelector(`input[name=${name}]`).getAttribute('value')).toBe(value)
  for (const other of [createClient(site), (await signedIn()).client]) {
    const { status, text } = await other.get('/audit')
    expect(status).toBe(200)
    expect(text).not.toContain('weir.example')
  }
})

describe('one user and another', () => {
  async function twoUsers() {
    const [pat, sam] = [await signedIn(), await signedIn()]
    await requestAudit(pat.client, pat.email, 'pats-own.example')
    await requestAudit(sam.client, sam.email, 'sams-own.example')
    await requestAudit(sam.client, pat.email, 'sent-by-sam.example')
    await outboxDrained(site)
    return { pat, sam }
  }

  test('the page lists what each sent, and the download what is about each', async () => {
    const { pat, sam } = await twoUsers()
    const hostsAt = async (path, { client }) =>
      [...new Set((await client.get(path)).text.match(/[\w-]+\.example\b/g))].sort()
    expect(await hostsAt('/account', pat)).toEqual(['pats-own.example'])
    expect(await hostsAt('/account', sam)).toEqual(['sams-own.example', 'sent-by-sam.example'])
    expect(await hostsAt('/account/download', pat)).toEqual([
      'pats-own.example',
      'sent-by-sam.example',
    ])
    expect(await hostsAt('/account/download', sam)).toEqual(['sams-own.example'])
    expect(await visibleTo(pat.client)).not.toMatch(/argon2|token_?hash|totp_?seed/i)
  })

  test.each([
    ['pat', 'sam'],
    ['sam', 'pat'],
  ])(
    "deleting %s's account leaves %s their own lead and the one between them",
    async (leaving, staying) => {
      const users = await twoUsers()
      const { client, id, email } = users[staying]
      const requests = async () => JSON.parse((await client.get('/account/download')).text).requests
      const [own] = await requests()
      expect((await users[leaving].client.post('/account/delete', deletion)).location).toBe('/')
      expect(await requests()).toMatchObject([
        own,
        { website: 'https://sent-by-sam.example/', email },
      ])
      expect(await everythingStored(site)).not.toContain(users[leaving].email)
      expect(
        await site.sql('SELECT id FROM users WHERE id IN (?, ?)', users.pat.id, users.sam.id),
      ).toEqual([{ id }])
    },
  )

  test('signing out the others ends only your own', async () => {
    const [pat, sam] = [await signedIn(), await signedIn()]
    const phone = createClient(site, {
      'user-agent': 'Mozilla/5.0 (iPhone; like Mac OS X) Safari/604',
    })
    await phone.post('/auth', { email: pat.email, password: PASSWORD })
    expect((await pat.client.get('/account/sessions')).text).toContain('Safari on iOS')
    expect((await sam.client.get('/account/sessions')).text).not.toContain('Safari on iOS')
    await pat.client.post('/account/sessions')
    expect(await Promise.all([pat.client, phone, sam.client].map(isSignedIn))).toEqual([
      true,
      false,
      true,
    ])
  })

  test("another user's link to a new email does nothing for whoever opens it", async () => {
    const [pat, sam, wanted] = [await signedIn(), await signedIn(), newEmail()]
    const link = await newEmailLink(site, pat.client, wanted)
    expect((await createClient(site).post(link)).location).toMatch(/^\/auth\?/)
    expect((await sam.client.submit(link)).text).toContain('no longer works')
    expect(await site.sql('SELECT id FROM users WHERE email = ?', wanted)).toEqual([])
  })
})

test.each(['/account/email', '/account/password', '/account/delete'])(
  '%s asks for the password again',
  async (path) => {
    const { client, email } = await signedIn()
    const fields = {
      ...deletion,
      email: newEmail(),
      newPassword: NEW_PASSWORD,
      password: 'a guess',
    }
    const page = await client.post(path, fields)
    expect([page.status, page.text]).toEqual([
      400,
      expect.stringContaining('not your current password'),
    ])
    expect(page.text).not.toContain(NEW_PASSWORD)
    expect(
      await site.sql('SELECT id FROM outbox WHERE recipient IN (?, ?)', email, fields.email),
    ).toEqual([])
    expect((await tryPassword(site, email)).status).toBe(303)
  },
)

test('a new password ends the other sessions and a pending change of email', async () => {
  const user = await signedIn()
  const elsewhere = await clientFor(site, user)
  const link = await newEmailLink(site, elsewhere, newEmail())
  await user.client.post('/account/password', { password: PASSWORD, newPassword: NEW_PASSWORD })
  expect([await isSignedIn(user.client), await isSignedIn(elsewhere)]).toEqual([true, false])
  expect((await user.client.get(link)).text).toContain('no longer works')
  expect((await tryPassword(site, user.email)).status).toBe(400)
  expect((await tryPassword(site, user.email, NEW_PASSWORD)).status).toBe(303)
})

describe('a new email address', () => {
  test('counts only once confirmed, keeps the requests, and the old one is told', async () => {
    const [{ client, email }, wanted] = [await signedIn(), newEmail()]
    await requestAudit(createClient(site), email, 'old-email.example')
    await requestAudit(createClient(site), wanted, 'new-email.example')
    await register(site, createClient(site), wanted)
    const oldReset = await resetLink(site, email)
    const link = await newEmailLink(site, client, wanted)
    await client.get(link)
    expect((await tryPassword(site, wanted)).status).toBe(400)
    expect(await visibleTo(client)).not.toContain('new-email.example')

    const { text } = await client.submit(link)
    for (const host of ['old-email.example', 'new-email.example']) expect(text).toContain(host)
    expect((await tryPassword(site, wanted)).status).toBe(303)
    expect((await tryPassword(site, email)).status).toBe(400)
    expect((await waitForMail(site, email, 'address was changed')).TextBody).toContain(wanted)
    expect((await client.get(oldReset)).text).toContain('no longer works')
    expect(await visibleTo((await signedIn({ email })).client)).not.toContain('old-email.example')
  })

  test('that has an account is answered like any other, and gets no link', async () => {
    const [{ client }, { email }] = [await signedIn(), await createUser(site)]
    const page = await client.submit('/account/email', { email, password: PASSWORD })
    expect(page.text).toContain('Check your new inbox')
    await outboxDrained(site)
    expect(mailTo(site, email)).toMatchObject([{ Subject: 'You already have an account' }])
    expect(JSON.stringify(mailTo(site, email))).not.toContain('token')
  })

  test('that gained an account in the meantime is refused', async () => {
    const [{ client }, email] = [await signedIn(), newEmail()]
    const link = await newEmailLink(site, client, email)
    await createUser(site, { email })
    expect(await client.post(link)).toMatchObject({
      status: 409,
      text: expect.stringContaining('Address in use'),
    })
  })
})

describe('deleting an account', () => {
  test('waits for the subscription to end, then leaves the email in no table', async () => {
    const { id, client, email } = await signedIn()
    await requestAudit(client, email, 'leaving.example')
    await client.post('/account/team', { name: 'Leaving Ltd' })
    await site.sql(
      `INSERT INTO subscriptions (id, organization_id, customer_id, product, amount_cents, status, modified_at)
       SELECT 'sub', organization_id, 'customer', 'guardian', 150000, 'active', ? FROM users WHERE id = ?`,
      ...[sqlTime(), id],
    )
    for (const status of ['trialing', 'active', 'past_due', 'paused']) {
      await site.sql('UPDATE subscriptions SET status = ?', status)
      expect(await client.post('/account/delete', deletion)).toMatchObject({
        status: 409,
        text: expect.stringContaining('running subscription'),
      })
    }
    expect(await everythingStored(site)).toContain(email)
    await site.sql("UPDATE subscriptions SET status = 'canceled'")
    expect((await client.post('/account/delete', { password: PASSWORD })).status).toBe(400)
    expect((await client.submit('/account/delete', deletion)).text).toContain('Account deleted')
    expect(await everythingStored(site)).not.toMatch(new RegExp(`${email}|Leaving Ltd`))
    expect(await isSignedIn(client)).toBe(false)
  })

  test('is refused for staff', async () => {
    const { client } = await signedIn({ staff: true })
    expect((await client.post('/account/delete', deletion)).status).toBe(409)
  })
})
