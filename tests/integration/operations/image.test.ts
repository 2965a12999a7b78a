import { execFile, spawnSync } from 'node:child_process'
import { existsSync } from 'node:fs'
import { chmod, copyFile, mkdir, readdir, readFile, stat, symlink } from 'node:fs/promises'
import { dirname, join, resolve } from 'node:path'
import { promisify } from 'node:util'
import { expect, onTestFinished, test } from 'vitest'
import { patchedVersionFaults } from '../../../dev/harness/installed-site'
import { useBriefly } from '../../../dev/harness/use-briefly'
import { hashSources } from '../../../scripts/build/stamp'
import { scratchFolder } from '../../support/scratch'
import { siteForTest } from '../../support/use-site'

const run = promisify(execFile)
const NOBODY = 65534
const isRoot = process.getuid?.() === 0

test('.dockerignore lets through every source of the build', async () => {
  const context = await scratchFolder()
  for (const [path] of (await readFile('.dockerignore', 'utf8')).matchAll(/(?<=^!).+/gm)) {
    await mkdir(dirname(join(context, path)), { recursive: true })
    await symlink(resolve(path), join(context, path))
  }
  expect(hashSources(context)).toBe(hashSources())
})

// No Docker engine is assumed, so this takes the Dockerfile's steps after its build, in a folder.
test('the image’s folder serves as a user who can write only to its two volumes', async () => {
  const dockerfile = await readFile('Dockerfile', 'utf8')
  const [, assemble = ''] = /^RUN node (\S+) \/app$/m.exec(dockerfile) ?? []
  const [, linked = ''] = /ln -s \/app\/(\S+) \/usr\/local\/bin\/rampart/.exec(dockerfile) ?? []
  const [, owned = ''] = /install -d -o node -g node -m 700 (.+)/.exec(dockerfile) ?? []

  const root = await scratchFolder()
  const [app = '', bin = '', data = ''] = ['app', 'bin', 'data'].map((name) => join(root, name))
  await run(process.execPath, [assemble, app])
  const shipped = ['.npmrc', 'build', 'node_modules', 'package-lock.json', 'package.json', 'prisma']
  expect((await readdir(app)).sort()).toEqual(shipped)
  for (const tool of ['prisma', '@prisma/engines', 'typescript', 'vite', 'playwright']) {
    expect(existsSync(join(app, 'node_modules', tool)), tool).toBe(false)
  }
  const locked = async (folder: string) =>
    Object.entries<{ version: string }>(
      JSON.parse(await readFile(join(folder, 'package-lock.json'), 'utf8')).packages,
    ).map(([path, { version }]) => `${path.split('node_modules/').at(-1)}@${version}`)
  expect(await locked('.')).toEqual(expect.arrayContaining(await locked(app)))
  expect(patchedVersionFaults(app)).toEqual([])

  await mkdir(bin)
  await symlink(join(app, linked), join(bin, 'rampart'))
  const asNobody = ['setpriv', `--reuid=${NOBODY}`, `--regid=${NOBODY}`, '--clear-groups']
  // Root's own node may be in a folder that nobody else can enter. Another may need its libraries.
  const isShared = !isRoot || spawnSync('env', [...asNobody, process.execPath, '-v']).status === 0
  await (isShared ? symlink : copyFile)(process.execPath, join(bin, 'node'))
  const owner = isRoot ? ['-o', `${NOBODY}`, '-g', `${NOBODY}`] : []
  await run('install', ['-d', ...owner, '-m', '700', ...owned.split(' ').map((at) => root + at)])
  await chmod(root, 0o755)
  await run('chmod', ['-R', 'a+rX,a-w', app])
  onTestFinished(async () => void (await run('chmod', ['-R', 'u+w', app])))

  const site = await siteForTest({ DATA_DIR: data, PATH: `${bin}:/usr/bin:/bin` }, [
    ...(isRoot ? asNobody : []),
    ...['sh', '-c', 'cd "$0" && exec rampart "$@"', app],
  ])
  await useBriefly(site)
  expect((await stat(join(data, 'app.db'))).uid).not.toBe(0)

  const backups = join(root, 'backups')
  expect((await stat(backups)).uid).not.toBe(0)
  const { stdout } = await site.run(['backup'], { BACKUP_DIR: backups })
  expect((await readdir(backups)).map((name) => `${join(backups, name)}\n`)).toEqual([stdout])

  expect((await site.run(['--help'])).stdout).toMatch(/backup[^]*restore[^]*doctor/)
  expect(await site.stop()).toBe(0)
  expect((await site.run(['health'])).code).toBe(1)
}, 300_000)
