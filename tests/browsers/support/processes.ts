import { spawn, type SpawnOptions } from 'node:child_process'
import { once } from 'node:events'
import { createInterface } from 'node:readline'
import { Builder } from 'selenium-webdriver'
import { onTestFinished, vi } from 'vitest'
import { requireProgram } from '../../../dev/harness/programs'
import { freePort } from '../../../dev/stand-ins/loopback'

/** Runs until the test ends, in a process group of its own, so that its children end with it. */
async function startProgram(name: string, args: string[], env?: SpawnOptions['env']) {
  const child = spawn(requireProgram(name), args, { env, detached: true })
  await once(child, 'spawn')
  const exited = once(child, 'exit')
  const output: string[] = []
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => output.push(line))
  }
  onTestFinished(async () => {
    if (child.pid && child.exitCode === null && !child.signalCode) process.kill(-child.pid)
    await exited
  })
  return output
}

export const SCREEN = { width: 1400, height: 1000 }

/** An X server with no monitor. Returns the value for `DISPLAY`. */
export async function startDisplay() {
  const screen = ['-screen', '0', `${SCREEN.width}x${SCREEN.height}x24`]
  const output = await startProgram('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', ...screen])
  return `:${await vi.waitUntil(() => output.find((line) => /^\d+$/.test(line)), 60_000)}`
}

/** Starts a WebDriver server on loopback, and through it a browser, until the test ends. */
export async function startSession(
  command: string[],
  env: SpawnOptions['env'],
  capabilities: object,
) {
  const [name = '', ...args] = command
  const port = await freePort()
  const url = `http://127.0.0.1:${port}`
  await startProgram(name, ['--host=127.0.0.1', `--port=${port}`, ...args], env)
  await vi.waitFor(() => fetch(`${url}/status`), 60_000)
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    // The tests' own certificate is self-signed.
    .withCapabilities({
      ...capabilities,
      acceptInsecureCerts: true,
      timeouts: { pageLoad: 60_000 },
    })
    .build()
  onTestFinished(() => driver.quit())
  return driver
}
