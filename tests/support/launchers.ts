import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { RAMPART } from '../../dev/harness/site'

/** Real disk faults need Linux's user namespaces. Where they are missing, only CI insists. */
export const canFaultDisks =
  Boolean(process.env.CI) ||
  spawnSync('unshare', ['--map-root-user', '--mount', 'true']).status === 0

/** The command line without root's power to ignore a file's permissions. */
export const UNPRIVILEGED = ['unshare', '--user', ...RAMPART]

/** A folder that is a file system of 16 MB to `command`, and to nothing else on the machine. */
export async function smallDisk() {
  const folder = await mkdtemp(join(tmpdir(), 'small-disk-'))
  const script = 'mount -t tmpfs -o size=16m tmpfs "$0" && echo mounted && exec cat'
  const holder = spawn('unshare', ['--map-root-user', '--mount', 'sh', '-c', script, folder], {
    stdio: ['pipe', 'pipe', 'inherit'],
  })
  await once(holder.stdout, 'data')
  const enter = ['nsenter', `--target=${holder.pid}`, '--user', '--mount', '--preserve-credentials']
  return {
    folder,
    /** The same folder, as the test can reach it. */
    outside: `/proc/${holder.pid}/root${folder}`,
    command: [...enter, ...RAMPART],
    close: () => void holder.stdin.end(),
  }
}
