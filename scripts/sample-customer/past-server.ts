import { fork, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { shiftClock } from '../../dev/releases/shift-clock.js'
import { waitFor } from '../release-fixture/steps'

const CLOCK = new URL('movable-clock.js', import.meta.url).href

/** The built server, on a clock that it shares with this process. Offsets are from the real time. */
export function pastServer(env: NodeJS.ProcessEnv & { DATA_DIR: string }) {
  let server: ChildProcess | undefined
  let logs: string[] = []
  let offset = 0
  let restoreClock = () => {}

  const logged = (message: string) =>
    waitFor(`“${message}” in the server’s log`, () => {
      if (!server?.connected) throw new Error(`The server stopped:\n${logs.slice(-5).join('\n')}`)
      return logs.some((line) => line.includes(`"${message}"`))
    })

  async function start() {
    logs = []
    // The clock was moved on purpose, so the server is not to doubt it.
    await mkdir(env.DATA_DIR, { recursive: true, mode: 0o700 })
    await writeFile(join(env.DATA_DIR, 'last-run'), new Date().toISOString())
    server = fork('build/server/cli.js', ['serve'], {
      env: { ...env, FIRST_CLOCK_OFFSET_MS: String(offset) },
      execArgv: ['--import', CLOCK],
      stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
    })
    if (server.stdout) createInterface(server.stdout).on('line', (line) => logs.push(line))
    await logged('Listening')
  }

  async function stop() {
    if (server?.kill()) await once(server, 'exit')
  }

  async function moveClock(to: number) {
    restoreClock()
    offset = to
    restoreClock = shiftClock(to)
    if (server?.connected && server.send(to)) await once(server, 'message')
  }

  return { start, stop, moveClock, logged }
}
