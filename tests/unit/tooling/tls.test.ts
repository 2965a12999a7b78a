import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createServer } from 'node:https'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { issueCertificate, pinnedFetch } from '../../../dev/harness/tls'
import { scratchFolder } from '../../support/scratch'

async function serve(folder) {
  const [key, cert] = ['key.pem', 'certificate.pem'].map((name) => readFileSync(join(folder, name)))
  const server = createServer({ key, cert }, (_, response) => response.end('served'))
  await once(server.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void server.close())
  return `https://127.0.0.1:${server.address().port}`
}

test('only the pinned client trusts a test certificate', async () => {
  const folder = await scratchFolder()
  await issueCertificate(folder, 30)
  const url = await serve(folder)
  expect(await (await pinnedFetch(url)).text()).toBe('served')
  await expect(fetch(url)).rejects.toMatchObject({ cause: { code: 'DEPTH_ZERO_SELF_SIGNED_CERT' } })
})

test('the pinned client trusts no other key', async () => {
  const cwd = await scratchFolder()
  const words = 'req -x509 -newkey ed25519 -nodes -keyout key.pem -out certificate.pem -subj /CN=a'
  execFileSync('openssl', words.split(' '), { cwd, stdio: 'ignore' })
  await expect(pinnedFetch(await serve(cwd))).rejects.toMatchObject({
    cause: { message: expect.stringContaining('did not issue') },
  })
})
