import assert from 'node:assert/strict'
import { PASSWORD } from '../../dev/harness/accounts'
import { createClient } from '../../dev/harness/client'
import type { Site } from '../../dev/harness/site'
import { cookiesOf, pathOf } from '../../dev/releases/visitor'
import { mailedPath, post, register, requestAudit, setUpTwoStep, signUp, submit } from './steps'

export async function addStaff(site: Site) {
  const [client, email] = [createClient(site), 'staff@example.com']
  const { stdout, stderr } = await site.run(['staff', 'add', email])
  const [link] = /http\S+/.exec(stdout) ?? []
  assert.ok(link, stderr)
  await post(client, pathOf(link), { password: PASSWORD })
  const { totpKey } = await setUpTwoStep(client)
  return { email, totpKey, cookies: cookiesOf(client) }
}

/** With a second browser that has given the password, and has yet to give the code. */
export async function addTwoStepAccount(site: Site) {
  const email = 'two-step@example.com'
  const [client, other] = [await signUp(site, email), createClient(site)]
  const secrets = await setUpTwoStep(client)
  await post(other, '/auth', { email, password: PASSWORD })
  return { email, ...secrets, cookies: cookiesOf(client), awaitingCode: cookiesOf(other) }
}

async function askForNewEmail(site: Site, email: string, newEmail: string) {
  const client = await signUp(site, email)
  await submit(client, '/account/email', { email: newEmail, password: PASSWORD })
  return { client, path: await mailedPath(site, newEmail, '/account/confirm-email') }
}

export async function addChangedEmail(site: Site) {
  const [earlierEmail, email] = ['maiden-name@example.com', 'married-name@example.com']
  const earlierWebsite = 'before-the-change.example'
  await requestAudit(createClient(site), earlierEmail, { website_url: earlierWebsite })
  const { client, path } = await askForNewEmail(site, earlierEmail, email)
  await submit(client, path)
  return { email, earlierEmail, earlierWebsite, cookies: cookiesOf(client) }
}

/** An unused link of each kind. Each has its own account, since using one can end the others. */
export async function addAccountLinks(site: Site) {
  async function askForLink(email: string, form: string, start: string) {
    await signUp(site, email)
    await post(createClient(site), form, { email })
    return { email, path: await mailedPath(site, email, start) }
  }
  const unconfirmed = 'unconfirmed@example.com'
  const confirm = await register(site, unconfirmed)
  const [email, newEmail] = ['old-job@example.com', 'new-job@example.com']
  const change = await askForNewEmail(site, email, newEmail)
  return {
    confirm: { email: unconfirmed, path: confirm.path, cookies: cookiesOf(confirm.client) },
    changeEmail: { email, newEmail, path: change.path, cookies: cookiesOf(change.client) },
    reset: await askForLink('forgetful@example.com', '/auth/reset', '/auth/new-password'),
    signIn: await askForLink('by-link@example.com', '/auth/link', '/auth/continue'),
  }
}
