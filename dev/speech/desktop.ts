import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

/** Ends a program and everything that it started. */
export async function stopGroup(child: ChildProcess) {
  const isRunning = child.exitCode === null && child.signalCode === null
  try {
    if (child.pid) process.kill(-child.pid, 'SIGKILL')
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ESRCH') throw error
  }
  if (child.pid && isRunning) await once(child, 'exit')
}

/** A virtual screen with a window manager, a session bus and a home folder of its own. */
export async function startDesktop() {
  const home = await mkdtemp(join(tmpdir(), 'desktop-'))
  const env: NodeJS.ProcessEnv = {
    NODE_ENV: process.env.NODE_ENV,
    PATH: process.env.PATH,
    HOME: home,
    XDG_RUNTIME_DIR: home,
    LANG: 'C.UTF-8',
    ACCESSIBILITY_ENABLED: '1',
    GNOME_ACCESSIBILITY: '1',
  }
  const running: ChildProcess[] = []

  function run(program: string, args: string[] = [], output: 'pipe' | 'ignore' = 'ignore') {
    // Tied to this process, so that an interrupted run leaves no Orca to block the next.
    const child = spawn('setpriv', ['--pdeathsig', 'KILL', program, ...args], {
      env,
      detached: true,
      stdio: ['ignore', output, 'ignore'],
    })
    running.push(child)
    return child
  }

  function firstLineOf(program: string, args: string[]) {
    const child = run(program, args, 'pipe')
    return new Promise<string>((resolve, reject) => {
      if (child.stdout) createInterface(child.stdout).once('line', resolve)
      child.once('error', reject).once('exit', () => reject(new Error(`${program} stopped`)))
    })
  }

  async function close() {
    for (const child of running.reverse()) await stopGroup(child)
    await rm(home, { recursive: true, force: true, maxRetries: 5 })
  }

  try {
    const screen = ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24']
    env.DISPLAY = `:${await firstLineOf('Xvfb', [...screen, '-noreset'])}`
    // It starts the accessibility bus when Orca asks for it.
    const bus = ['--session', '--nofork', '--print-address', `--address=unix:path=${home}/bus`]
    env.DBUS_SESSION_BUS_ADDRESS = await firstLineOf('dbus-daemon', bus)
    run('openbox')
  } catch (error) {
    await close()
    throw error
  }
  return { home, env, run, close }
}

export type Desktop = Awaited<ReturnType<typeof startDesktop>>
