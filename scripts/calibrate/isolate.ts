import { spawnSync } from 'node:child_process'
import { networkInterfaces } from 'node:os'

const hasOnlyLoopback = () => Object.keys(networkInterfaces()).join() === 'lo'

/**
 * Runs this command again in a network namespace that has only loopback, and exits with it.
 * WP_HTTP_BLOCK_EXTERNAL does not stop a plugin that uses curl or a socket directly.
 */
export function isolateFromNetwork() {
  if (hasOnlyLoopback()) return
  if (process.env.CALIBRATE_ISOLATED) throw new Error('The namespace has more than loopback.')
  const asRoot = process.getuid?.() === 0 ? [] : ['--map-root-user']
  const command = [process.execPath, ...process.execArgv, ...process.argv.slice(1)]
  const script = 'PATH=$PATH:/usr/sbin ip link set lo up && exec "$@"'
  const { status, error } = spawnSync(
    'unshare',
    [...asRoot, '--net', 'sh', '-c', script, 'sh', ...command],
    { stdio: 'inherit', env: { ...process.env, CALIBRATE_ISOLATED: '1' } },
  )
  if (error) console.error(`Calibration needs Linux's unshare and ip: ${error.message}`)
  process.exit(status ?? 2)
}
