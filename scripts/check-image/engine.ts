import { execFileSync } from 'node:child_process'
import type { Settings } from '../../dev/harness/site'

export const IMAGE = 'rampart-image-check'

/** Each gets a new, empty volume. */
export const VOLUMES = ['/data', '/backups']

/** A container engine that has built the image. */
export type Engine = {
  version: string
  /** What a pass with this engine does not show. */
  limits: string
  config: { Cmd: string[]; Healthcheck: { Test: string[] } }
  /** The command line that runs `command` in the image, on the volumes and the host's network. */
  commandLine: (command: string[], settings: Settings) => string[]
  /** Where to send a signal for the container that `commandLine` started as `pid`. */
  signalTarget: (pid: number) => number
  remove: () => void
}

export const outputOf = (program: string, ...args: string[]) =>
  execFileSync(program, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim()

export const runAloud = (program: string, ...args: string[]) =>
  void execFileSync(program, args, { stdio: ['ignore', 'inherit', 'inherit'] })

export function succeeds(program: string, ...args: string[]) {
  try {
    execFileSync(program, args, { stdio: 'ignore' })
    return true
  } catch {
    return false
  }
}

export const envFlags = (settings: Settings) =>
  Object.entries(settings).map(([name, value]) => `--env=${name}=${value}`)
