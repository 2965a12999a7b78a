import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { TOTP } from 'otpauth'
import { PASSWORD } from '../../dev/harness/accounts'
import { createClient } from '../../dev/harness/client'
import { linkIn, mailTo } from '../../dev/harness/mail'
import type { Site } from '../../dev/harness/site'
import { pathOf, type Client } from '../../dev/releases/visitor'

// What a person does on the site. A step that the release refuses ends the recording.

type Fields = Record<string, string>

export type MailedSite = Pick<Site, 'url' | 'postmark'>

export async function waitFor<Value>(what: string, find: () => Value | Promise<Value>) {
  for (let tries = 0; tries < 600; tries++) {
    const found = await find()
    if (found) return found
    await sleep(50)
  }
  throw new Error(`Gave up waiting for ${what}`)
}

export async function open(client: Client, path: string) {
  const page = await client.get(path)
  assert.equal(page.status, 200, `GET ${path}`)
  return page
}

/** Posts a form, and returns where it leads. */
export async function post(client: Client, path: string, fields?: Fields) {
  const { status, location, dom } = await client.post(path, fields)
  assert.ok(
    status === 303 && location,
    `POST ${path}: ${status} ${dom.querySelector('main')?.text}`,
  )
  return location
}

export const submit = async (client: Client, path: string, fields?: Fields) =>
  open(client, await post(client, path, fields))

export const mailWith = (site: MailedSite, email: string, text: string) =>
  waitFor(`a mail to ${email} with ${text}`, () =>
    mailTo(site, email).findLast(({ TextBody }) => TextBody?.includes(text)),
  )

export const mailedPath = async (site: MailedSite, email: string, start: string) =>
  pathOf(linkIn(await mailWith(site, email, start), start))

/** A browser that has registered, and the confirmation link that it has yet to follow. */
export async function register(site: MailedSite, email: string) {
  const client = createClient(site)
  await post(client, '/auth/sign-up', { email, password: PASSWORD })
  return { client, path: await mailedPath(site, email, '/auth/confirm') }
}

export async function signUp(site: MailedSite, email: string) {
  const { client, path } = await register(site, email)
  await submit(client, path)
  await open(client, '/account')
  return client
}

export async function setUpTwoStep(client: Client) {
  const codesAfter = async (path: string, fields: Fields) =>
    (await submit(client, path, fields)).dom
      .querySelectorAll('main code')
      .map(({ text }) => text.replaceAll(' ', ''))
  const [totpKey] = await codesAfter('/account/two-step', { change: 'set-up', password: PASSWORD })
  assert.ok(totpKey)
  const code = new TOTP({ secret: totpKey }).generate()
  const recoveryCodes = await codesAfter('/account/two-step/set-up', { code })
  await post(client, '/account/two-step/codes')
  return { totpKey, recoveryCodes }
}

export const requestAudit = (client: Client, email: string, answers: Fields = {}) =>
  submit(client, '/audit', {
    email,
    website_url: `${email.split('@')[0]}.example`,
    industry: 'Education',
    ...answers,
  })

export async function leadPathOf(staff: Client, email: string, status = '') {
  const { dom } = await open(staff, `/admin?${new URLSearchParams({ q: email, status })}`)
  const path = dom.querySelector('main a[href^="/admin/leads/"]')?.getAttribute('href')
  assert.ok(path, `The inbox has no lead from ${email}`)
  return path
}
