import assert from 'node:assert/strict'
import { execFile, spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import type { Settings, Site } from '../../dev/harness/site'
import { startStandIns } from '../../dev/stand-ins'
import { freePort } from '../../dev/stand-ins/loopback'
import type { Engine } from './engine'

const START_TIMEOUT_MS = 60_000

const QUERY = `
  const database = new (require('libsql'))(process.env.DATA_DIR + '/app.db', { timeout: 10000 })
  const [statement, ...args] = process.argv.slice(1)
  console.log(JSON.stringify(database.prepare(statement).all(args)))`

/** The image as a site with stand-ins. Its volumes are read only from inside, as an operator would. */
export async function containerOf({ commandLine, config, signalTarget }: Engine) {
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  const { settings, postmark, close: closeStandIns } = await startStandIns(url)
  // The network is the host's, where the image's own HOST would open the site to other machines.
  const env = { ...settings, HOST: '127.0.0.1', PORT: String(port) }
  const logs: string[] = []
  let server: ChildProcess | undefined

  function exec(command: string[], changes: Settings = {}): ReturnType<Site['run']> {
    const [program = '', ...args] = commandLine(command, { ...env, ...changes })
    return new Promise((done) => {
      execFile(program, args, (error, stdout, stderr) =>
        done({ code: error ? Number(error.code ?? 1) : 0, stdout, stderr }),
      )
    })
  }

  /** What a command prints. It must succeed. */
  async function output(command: string[], changes?: Settings) {
    const { code, stdout, stderr } = await exec(command, changes)
    assert.equal(code, 0, `${command.join(' ')} exited with ${code}:\n${stdout}${stderr}`)
    return stdout.trim()
  }

  const isHealthy = async () => (await exec(config.Healthcheck.Test.slice(1))).code === 0
  const isRunning = () => server?.exitCode === null && server.signalCode === null

  /** Runs the image's own command, and waits for its own health check. */
  async function start() {
    const [program = '', ...args] = commandLine(config.Cmd, env)
    const child = spawn(program, args)
    server = child
    for (const input of [child.stdout, child.stderr]) {
      createInterface({ input }).on('line', (line) => logs.push(line))
    }
    const giveUpAt = Date.now() + START_TIMEOUT_MS
    while (!(await isHealthy())) {
      assert.ok(isRunning(), 'The container stopped')
      assert.ok(Date.now() < giveUpAt, 'The container did not become healthy')
    }
  }

  async function stop() {
    if (server?.pid && isRunning()) {
      process.kill(signalTarget(server.pid), 'SIGTERM')
      await once(server, 'close')
    }
    return server?.exitCode
  }

  const run: Site['run'] = (args, changes) => exec(['rampart', ...args], changes)
  const sql: Site['sql'] = async (statement, ...args) =>
    JSON.parse(await output(['node', '-e', QUERY, statement, ...args.map(String)]))
  const close = () => stop().finally(closeStandIns)
  return { url, logs, postmark, output, run, sql, isHealthy, start, stop, close }
}

export type Container = Awaited<ReturnType<typeof containerOf>>
