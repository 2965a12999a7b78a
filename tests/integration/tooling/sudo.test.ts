import { spawnSync } from 'node:child_process'
import { cpSync, existsSync, mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../support/scratch'

/** Runs a copy of the installer as an ordinary user of a Debian that has nothing installed. */
async function install(env) {
  const root = await scratchFolder()
  const script = join(root, 'scripts/install-wordpress.sh')
  cpSync('scripts/install-wordpress.sh', script)
  const programs = {
    id: 'echo 1000',
    sudo: `touch "${root}/used-sudo"`,
    'dpkg-query': 'exit 1',
    'apt-get': 'exit 1',
    micromamba: 'exit 1',
  }
  mkdirSync(join(root, 'bin'))
  for (const [name, body] of Object.entries(programs)) {
    writeFileSync(join(root, 'bin', name), `#!/bin/sh\n${body}\n`, { mode: 0o755 })
  }
  const { status, stderr } = spawnSync('bash', [script], {
    env: { PATH: `${root}/bin:${process.env.PATH}`, ...env },
    encoding: 'utf8',
  })
  return { status, stderr, usedSudo: existsSync(join(root, 'used-sudo')) }
}

test('the installer leaves sudo alone, and says how to allow it', async () => {
  expect(await install({})).toEqual({
    status: 0,
    stderr: expect.stringContaining('USE_SUDO=1'),
    usedSudo: false,
  })
})

test('the installer uses sudo when asked to', async () => {
  expect((await install({ USE_SUDO: '1' })).usedSudo).toBe(true)
})
