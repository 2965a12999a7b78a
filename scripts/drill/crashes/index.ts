import { setTimeout as sleep } from 'node:timers/promises'
import fc from 'fast-check'
import { outboxDrained } from '../../../dev/harness/mail'
import type { Site } from '../../../dev/harness/site'
import type { PolarFault } from '../../../dev/stand-ins/polar'
import type { PostmarkFault } from '../../../dev/stand-ins/postmark'
import { databaseProblems } from '../database-problems'
import type { Outcome } from '../outcome'
import { verifySubmissions } from './verify-submissions'
import { submit, type Acknowledged, type DrillState } from './visitor'

/** The faults injected into Postmark and Polar during each equal slice of the run. */
const faultSchedule: [PostmarkFault | null, PolarFault | null][] = [
  [null, null],
  ['error', 'down'],
  [null, null],
  ['stall', 'stall'],
  [null, null],
  ['down', 'error'],
  [null, null],
  ['html-200', 'html-200'],
  ['rate-limit', 'rate-limit'],
  [null, null],
]

/** It trusts the network that a client names, and no budget holds mail back. */
export const CRASH_SETTINGS = { TRUST_PROXY: '1', RATE_LIMIT_SCALE: '1000000' }

type Size = { submissions: number; clients: number; kills: number; seed: number }

/** Many visitors at once, while the server is killed and the providers fail, stall and recover. */
export async function crashDrill(site: Site, size: Size): Promise<Outcome> {
  const { submissions, clients, kills, seed } = size
  const checkouts = { opened: [], refused: 0 }
  const state: DrillState = {
    site,
    isUp: Promise.resolve(),
    retries: 0,
    lostAnswers: 0,
    checkouts,
  }
  const acknowledged: Acknowledged[] = []
  const failures: string[] = []
  let started = 0

  async function visit() {
    while (started < submissions) {
      const [mail = null, payments = null] =
        faultSchedule[Math.floor((started / submissions) * faultSchedule.length)] ?? []
      site.postmark.fault = mail
      site.polar.fault = payments
      await submit(state, started++).then(
        (one) => acknowledged.push(one),
        (error: unknown) => failures.push(String(error)),
      )
    }
  }

  async function kill() {
    // The delay moves each kill to a different point inside some request.
    const delays = fc.sample(fc.noBias(fc.nat(50)), { seed, numRuns: kills })
    for (const [index, delay] of delays.entries()) {
      while (started < ((index + 1) * submissions) / (kills + 1)) await sleep(5)
      await sleep(delay)
      await (state.isUp = site.stop('SIGKILL').then(() => site.start()))
    }
  }

  await Promise.all([kill(), ...Array.from({ length: clients }, visit)])
  await outboxDrained(site)

  const urls = new Set((await site.sql('SELECT url FROM checkouts')).map(({ url }) => url))
  const unknown = state.checkouts.opened.filter((url) => !urls.has(url)).length
  if (unknown > 0) failures.push(`${unknown} checkouts were handed out but not stored`)
  const result = await verifySubmissions(site, acknowledged)
  return {
    metrics: {
      kills,
      'requests cut off and sent again': state.retries,
      'answers lost and sent again': state.lostAnswers,
      ...result.metrics,
      'checkouts opened': checkouts.opened.length,
      'checkouts that Polar failed': checkouts.refused,
    },
    failures: [...failures, ...result.failures, ...(await databaseProblems(site))],
  }
}
