// Builds the Dockerfile and runs the site's main job in the image: npm run check:image
// With `-- --stand-in-base` it uses buildah, and asks no image registry.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { buildWithBuildah, ensureBuildah } from './buildah'
import { containerOf } from './container'
import { buildWithDocker } from './docker'
import { succeeds } from './engine'
import { runMainJob } from './main-job'
import { standInBase } from './stand-in-base'

const { values } = parseArgs({ options: { 'stand-in-base': { type: 'boolean' } } })
const [, major = ''] = /^ARG NODE_VERSION=(\d+)$/m.exec(readFileSync('Dockerfile', 'utf8')) ?? []
const official = `node:${major}-slim`

function build(scratch: string) {
  const mayPull = !values['stand-in-base']
  if (mayPull && succeeds('docker', 'pull', official)) return { engine: buildWithDocker() }
  ensureBuildah()
  if (mayPull) {
    if (succeeds('buildah', 'pull', official)) return { engine: buildWithBuildah(major, scratch) }
    console.log(`Neither Docker nor buildah could pull ${official}, so a stand-in takes its place.`)
  }
  return { engine: buildWithBuildah(standInBase(major), scratch), isStandIn: true }
}

async function check({ engine, isStandIn }: ReturnType<typeof build>) {
  const site = await containerOf(engine)
  try {
    const system = await site.output(['sh', '-c', '. /etc/os-release && echo "$PRETTY_NAME"'])
    const base = isStandIn ? 'a stand-in, from debootstrap and conda-forge’s Node' : official
    console.log(`\nEngine: ${engine.version}\nBase:   ${base}, on ${system}`)
    console.log(`Node:   ${await site.output(['node', '--version'])}\n`)
    await runMainJob(site)
    console.log(`\nThe image works. This run does not show ${engine.limits}.`)
    if (isStandIn) console.log(`Nor does it show ${official}, whose Node and libraries differ.`)
  } catch (error) {
    console.error(`The site’s log ends:\n${site.logs.slice(-20).join('\n')}`)
    throw error
  } finally {
    await site.close().finally(engine.remove)
  }
}

const scratch = mkdtempSync(join(tmpdir(), 'image-check-'))
try {
  await check(build(scratch))
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
