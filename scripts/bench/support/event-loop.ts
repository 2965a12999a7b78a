import { setTimeout as sleep } from 'node:timers/promises'
import type { Site } from '../../../dev/harness/site'

/** The settings that a site needs for `longestHold`. */
export const WATCH_EVENT_LOOP = {
  NODE_OPTIONS: `--import ${new URL('loop-delay.js', import.meta.url)}`,
}

/** Waits for a line of the site's log, and returns it parsed. */
export async function logLine(site: Site, text: string): Promise<Record<string, unknown>> {
  for (;;) {
    const line = site.logs.find((one) => one.includes(text))
    if (line) return JSON.parse(line)
    await sleep(20)
  }
}

/** In milliseconds, since it was last asked. */
export async function longestHold(site: Site) {
  site.logs.length = 0
  process.kill(site.pid() ?? NaN, 'SIGUSR2')
  return Number((await logLine(site, 'longestHoldMs')).longestHoldMs)
}
