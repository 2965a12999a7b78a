import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { createInterface } from 'node:readline'
import { startStandIns } from '../stand-ins'
import { freePort } from '../stand-ins/loopback'
import { databaseIn } from './database'

const CLI = resolve('build/server/cli.js')

// Tests start the site hundreds of times, and most of those processes live for seconds. So they
// spend memory to collect garbage less often, and optimize only the code that is very hot.
const SHORT_LIVED = [
  '--min-semi-space-size=16',
  '--initial-old-space-size=200',
  '--single-threaded-gc',
  '--interrupt-budget=1000000',
  '--wasm-lazy-validation',
]

/** The command line with no V8 flags, for whatever measures time or memory. */
export const AS_SHIPPED = [process.execPath, CLI]

export const RAMPART = process.env.VITEST ? [process.execPath, ...SHORT_LIVED, CLI] : AS_SHIPPED

export type Settings = Record<string, string>

type StandIns = Omit<Awaited<ReturnType<typeof startStandIns>>, 'settings' | 'close'>

/** A function can read the stand-ins' own settings. */
export type Overrides = Settings | ((standIns: StandIns) => Settings)

type Prepare = (site: {
  dataDir: string
  polar: StandIns['polar']
  run: (args: string[]) => Promise<{ code: number; stdout: string; stderr: string }>
}) => unknown

/**
 * The built site as its own process, with an empty data folder and fresh stand-ins.
 * `prepare` can fill them before the first start.
 */
export async function startSite(given: Overrides = {}, command = RAMPART, prepare?: Prepare) {
  const [program = '', ...launch] = command
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const { settings, close: closeStandIns, ...standIns } = await startStandIns(url)
  const overrides = typeof given === 'function' ? given(standIns) : given
  const dataDir = overrides.DATA_DIR ?? (await mkdtemp(join(tmpdir(), 'site-')))
  const env: NodeJS.ProcessEnv = {
    NODE_ENV: 'production',
    PATH: process.env.PATH,
    PORT: String(port),
    DATA_DIR: dataDir,
    RATE_LIMIT_SCALE: '1000',
    ...settings,
    ...overrides,
  }
  const logs: string[] = []
  let server: ChildProcess | undefined

  /** Starts it (again), with any changed settings. An empty value unsets one. */
  async function start(changes: Settings = {}) {
    const child = spawn(program, [...launch, 'serve'], { env: Object.assign(env, changes) })
    server = child
    await new Promise<void>((listening, failed) => {
      for (const input of [child.stdout, child.stderr]) {
        createInterface({ input }).on('line', (line) => {
          // Bounded, because a benchmark logs millions of lines.
          if (logs.length < 20_000) logs.push(line)
          if (line.includes('"Listening"')) listening()
        })
      }
      child.on('close', () => failed(new Error(`The site stopped:\n${logs.slice(-20).join('\n')}`)))
    })
  }

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    if (server?.exitCode === null && server.signalCode === null) {
      server.kill(signal)
      await once(server, 'close')
    }
    return server?.exitCode
  }

  /** Runs the command line with this site's settings. */
  function run(args: string[], changes: Settings = {}) {
    return new Promise<{ code: number; stdout: string; stderr: string }>((done) => {
      execFile(
        program,
        [...launch, ...args],
        { env: { ...env, ...changes } },
        (error, stdout, stderr) => done({ code: Number(error?.code ?? 0), stdout, stderr }),
      )
    })
  }

  async function close() {
    await stop('SIGKILL')
    await closeStandIns()
    // A backup's process outlives a killed server for a moment.
    await rm(dataDir, { recursive: true, force: true, maxRetries: 5 })
  }

  try {
    await prepare?.({ dataDir, polar: standIns.polar, run })
    await start()
  } catch (error) {
    await close()
    throw error
  }
  const pid = () => server?.pid
  return { url, env, logs, ...databaseIn(dataDir), ...standIns, pid, start, stop, close, run }
}

export type Site = Awaited<ReturnType<typeof startSite>>
