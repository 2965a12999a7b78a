import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { findProgram } from '../../dev/harness/programs'
import { installPackages, missingPackages } from '../debian-packages'
import { outputOf, runAloud, succeeds } from './engine'

const NODE_PREFIX = '/opt/node'

/** The release that this machine runs, and where its apt gets that from. */
function debianSource() {
  const release = /^VERSION_CODENAME=(\w+)$/m.exec(readFileSync('/etc/os-release', 'utf8'))?.[1]
  const filters = ['Origin: Debian', `Codename: ${release}`]
  const [mirror] = outputOf('apt-get', 'indextargets', '--format=$(REPO_URI)', ...filters).split(
    '\n',
  )
  if (!release || !mirror) throw new Error('apt knows no Debian mirror. Run: apt-get update')
  return [release, mirror] as const
}

function make(image: string, major: string) {
  installPackages(missingPackages({ debootstrap: 'debootstrap' }))
  if (!findProgram('micromamba')) throw new Error('Put micromamba on PATH, to install Node.')
  const [release, mirror] = debianSource()

  const container = outputOf('buildah', 'from', 'scratch')
  try {
    const root = outputOf('buildah', 'mount', container)
    outputOf('debootstrap', '--variant=minbase', release, root, mirror)
    runAloud(
      'micromamba',
      ...['create', '-qy', '--always-copy', '--override-channels', '-c', 'conda-forge'],
      ...['-p', join(root, NODE_PREFIX), '--relocate-prefix', NODE_PREFIX, `nodejs=${major}`],
    )
    const programs = ['node', 'npm', 'npx'].map((name) => join(NODE_PREFIX, 'bin', name))
    runAloud('chroot', root, 'ln', '-s', ...programs, '/usr/local/bin')
    runAloud('chroot', root, 'useradd', '--uid=1000', '--user-group', '--create-home', 'node')
    const path = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin'
    outputOf('buildah', 'config', `--env=PATH=${path}`, container)
    outputOf('buildah', 'commit', '--quiet', '--format=docker', container, image)
  } finally {
    outputOf('buildah', 'rm', container)
  }
}

/**
 * Imitates `node:<major>-slim` with Debian and conda-forge's Node, and returns the NODE_VERSION
 * that selects it. buildah keeps it until this file changes.
 */
export function standInBase(major: string) {
  const recipe = createHash('sha256').update(readFileSync(new URL(import.meta.url)))
  const version = `${major}-stand-in-${recipe.digest('hex').slice(0, 8)}`
  const image = `localhost/node:${version}-slim`
  if (!succeeds('buildah', 'inspect', '--type=image', image)) {
    console.log('Making the stand-in base. Later runs reuse it.')
    make(image, major)
  }
  return version
}
