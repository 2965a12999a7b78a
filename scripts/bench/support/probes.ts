// Modules that are loaded into a site's process, and how a benchmark talks to them.
import { setTimeout as sleep } from 'node:timers/promises'
import type { Site } from '../../../tests/support/site'

export const withProbe = (file: 'loop-delay.js' | 'next-day.js') => ({
  NODE_OPTIONS: `--import ${new URL(file, import.meta.url)}`,
})

/** Waits for a line of the site's log, and returns it parsed. */
export async function logLine(site: Site, text: string): Promise<Record<string, unknown>> {
  for (;;) {
    const line = site.logs.find((one) => one.includes(text))
    if (line) return JSON.parse(line)
    await sleep(10)
  }
}

async function ask(site: Site, signal: NodeJS.Signals, field: string) {
  site.logs.length = 0
  process.kill(site.pid() ?? NaN, signal)
  return Number((await logLine(site, field))[field])
}

/** In milliseconds, since it was last asked. */
export const longestHold = (site: Site) => ask(site, 'SIGUSR2', 'longestHoldMs')

/** Puts the site's clock a day forward, and returns how far ahead it now is. */
export const nextDay = (site: Site) => ask(site, 'SIGUSR2', 'clockOffsetMs')
