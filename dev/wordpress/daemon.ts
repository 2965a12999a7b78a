import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { setTimeout as sleep } from 'node:timers/promises'

// Ends the whole group when our end of the pipe closes, so a killed test run leaves no server behind.
const TETHER = 'exec 3<&0; (read -r _ <&3; kill -KILL 0) & exec "$@"'

/** Starts a server and waits for `ready` in what it prints. */
export async function startDaemon(command: string, args: string[], ready: RegExp, env = {}) {
  // In a group of its own, because the workers of `php -S` outlive their parent.
  const child = spawn('sh', ['-c', TETHER, 'sh', command, ...args], {
    detached: true,
    env: { ...process.env, ...env },
    stdio: ['pipe', 'ignore', 'pipe'],
  })
  const exited = once(child, 'exit')
  const isRunning = () => child.exitCode === null && child.signalCode === null
  const kill = () => child.stdin.destroy()

  let output = ''
  child.stderr.on('data', (chunk) => (output = (output + chunk).slice(-10_000)))
  for (const deadline = Date.now() + 60_000; !ready.test(output); await sleep(25)) {
    if (isRunning() && Date.now() < deadline) continue
    kill()
    throw new Error(`${command} did not start:\n${output}`)
  }

  return {
    captured: ready.exec(output)?.[1] ?? '',
    async stop() {
      kill()
      await exited
    },
    /** Slower than `stop`, but the server gets to save its work. */
    async shutDown() {
      child.kill('SIGTERM')
      await exited
      kill()
    },
  }
}
