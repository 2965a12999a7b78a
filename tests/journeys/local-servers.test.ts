import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { expect, onTestFinished, test } from 'vitest'
import { button, fillIn, press } from '../../dev/harness/actions'
import { createClient } from '../../dev/harness/client'
import { contactFields } from '../../dev/harness/forms'
import { newEmail } from '../../dev/harness/mail'
import { settled } from '../../dev/harness/scripts-switch'
import { freePort } from '../../dev/stand-ins/loopback'
import { expectOn, openPage, toastOn } from '../support/browser'
import { scratchFolder } from '../support/scratch'

/** Runs a script until it has printed its links. */
async function launch(script, dataDir) {
  const env = { PATH: process.env.PATH, PORT: String(await freePort()), DATA_DIR: dataDir }
  const server = spawn(process.execPath, ['--import', 'tsx', script], { env })
  const closed = once(server, 'close')
  const stop = async () => server.kill() && (await closed)
  onTestFinished(stop)
  let output = ''
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (output += text))
  await expect.poll(() => output, { timeout: 90_000 }).toContain('Polar:')
  const link = (name) => new RegExp(`^${name}: +(\\S+)`, 'm').exec(output)[1]
  return { url: link('Site'), backOffice: link('Back office'), output: () => output, stop }
}

test('the development server hydrates and takes a message, under the production guards', async () => {
  const site = await launch('scripts/dev.ts', await scratchFolder())
  const page = await openPage(site)
  for (const path of ['/', '/auth', '/contact']) {
    const response = await page.goto(path, { timeout: 90_000 })
    expect(response.headers()['content-security-policy']).toMatch(/^default-src 'none'.*'nonce-/)
    await settled(page)
  }
  await fillIn(page, { Name: 'Pat Doe', Email: newEmail(), Message: 'Two sites.' })
  await press(button(page, 'Send Message'))
  await expectOn(toastOn(page)).toContainText('Message sent')

  expect((await createClient(site).get('/favicon.svg')).text).toMatch(/^<svg/)
  const crossSite = { 'Sec-Fetch-Site': 'cross-site' }
  expect((await createClient(site).post('/contact', contactFields(), crossSite)).status).toBe(403)
  expect(site.output()).not.toMatch(/error/i)
}, 240_000)

test("the demo's link opens the back office, again and after a restart", async () => {
  const dataDir = await scratchFolder()
  const fields = contactFields()
  for (const isFirstRun of [true, false]) {
    const site = await launch('scripts/demo.ts', dataDir)
    if (isFirstRun) await createClient(site).post('/contact', fields)
    for (const js of [true, false]) {
      const page = await openPage(site, { js })
      await page.goto(site.backOffice)
      await expectOn(page.getByRole('link', { name: fields.email })).toBeVisible()
    }
    const guess = await createClient({ url: site.backOffice }).get('/')
    expect([guess.status, guess.headers.get('set-cookie')]).toEqual([404, null])
    await site.stop()
  }
})
