import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { installPackages, missingPackages } from '../debian-packages'
import { envFlags, IMAGE, outputOf, runAloud, VOLUMES, type Engine } from './engine'

// A chroot needs no container runtime. Its default of 1,024 open files is too few for the build.
const ISOLATION = ['--isolation=chroot']
const OPEN_FILES = '--ulimit=nofile=8192:8192'

export function ensureBuildah() {
  if (process.getuid?.() !== 0) throw new Error('To build with buildah, run this as root.')
  installPackages(missingPackages({ buildah: 'buildah', pgrep: 'procps' }))
}

/** Lends the build this machine's npm registry, certificates and cache. None stays in the image. */
function npmMounts(scratch: string) {
  const npmConfig = (name: string) => outputOf('npm', 'config', 'get', name)
  const lines = [
    `registry=${npmConfig('registry')}`,
    'prefer-offline=true',
    'update-notifier=false',
  ]
  const mounts = [`${npmConfig('cache')}:/root/.npm`, `${join(scratch, 'npmrc')}:/root/.npmrc:ro`]
  const cafile = npmConfig('cafile')
  if (cafile !== 'null') {
    lines.push('cafile=/root/cafile.pem')
    mounts.push(`${cafile}:/root/cafile.pem:ro`)
  }
  writeFileSync(join(scratch, 'npmrc'), lines.join('\n'))
  return mounts.map((mount) => `--volume=${mount}`)
}

/** buildah passes SIGTERM on as SIGKILL, so this looks below its own processes. */
function mainProcess(pid: number): number {
  if (!readFileSync(`/proc/${pid}/cmdline`, 'utf8').startsWith('buildah')) return pid
  return mainProcess(Number(outputOf('pgrep', '--oldest', `--parent=${pid}`)))
}

export function buildWithBuildah(nodeVersion: string, scratch: string): Engine {
  runAloud(
    'buildah',
    ...['build', ...ISOLATION, OPEN_FILES, '--format=docker', '--pull-never'],
    ...[...npmMounts(scratch), `--build-arg=NODE_VERSION=${nodeVersion}`, `--tag=${IMAGE}`, '.'],
  )
  const container = outputOf('buildah', 'from', '--pull-never', OPEN_FILES, IMAGE)
  const root = outputOf('buildah', 'mount', container)
  const volumes = VOLUMES.map((path) => {
    // As with Docker, a new volume is a copy of the image's folder, or root's if there is none.
    mkdirSync(join(root, path), { recursive: true })
    runAloud('cp', '--archive', join(root, path), scratch)
    return `--volume=${join(scratch, path)}:${path}`
  })
  return {
    version: outputOf('buildah', '--version'),
    limits:
      'Docker, compose.yaml or a published port; or node as process 1, since buildah ran it in a chroot',
    config: JSON.parse(outputOf('buildah', 'inspect', '--type=image', IMAGE)).Docker.config,
    commandLine: (command, settings) => [
      ...['buildah', 'run', ...ISOLATION, ...volumes, ...envFlags(settings)],
      ...[container, '--', ...command],
    ],
    signalTarget: mainProcess,
    remove() {
      outputOf('buildah', 'rm', container)
      outputOf('buildah', 'rmi', IMAGE)
    },
  }
}
