import { clientFor, createUser } from '../../../dev/harness/accounts'
import type { Site } from '../../../dev/harness/site'
import { median } from './figures'

const WARM_UP = 5
const ROUNDS = 21

type Run = { ms: number; rows: number }

/** Times back-office pages as staff. `rowMark` is a text that each listed row has once. */
export async function pageTimer(site: Site, paths: Record<string, string>, rowMark: string) {
  // A server analyzes its own writes, and seeded rows only when it starts.
  await site.stop()
  await site.start()
  const client = await clientFor(site, await createUser(site, { staff: true }))
  async function time(view: string): Promise<Run> {
    const started = performance.now()
    const { status, text } = await client.get(paths[view] ?? '')
    const ms = performance.now() - started
    if (status !== 200) throw new Error(`${view} answered ${status}`)
    return { ms, rows: text.split(rowMark).length - 1 }
  }
  const cookie = [...client.cookies].map((pair) => pair.join('=')).join('; ')
  return { views: Object.keys(paths), time, cookie }
}

export type PageTimer = Awaited<ReturnType<typeof pageTimer>>

const usualMs = (runs: Run[]) => median(runs.slice(WARM_UP).map(({ ms }) => ms))

/** Prints a table and returns the worst ratio. The sites take turns, so that noise weighs on both. */
export async function comparePages(small: PageTimer, large: PageTimer) {
  const timings = []
  for (const view of large.views) {
    const [few, many]: [Run[], Run[]] = [[], []]
    for (let round = 0; round < WARM_UP + ROUNDS; round += 1) {
      few.push(await small.time(view))
      many.push(await large.time(view))
    }
    const [before, after] = [usualMs(few), usualMs(many)]
    timings.push({
      View: view,
      Rows: `${few[0]?.rows} / ${many[0]?.rows}`,
      'Small (ms)': Number(before.toFixed(1)),
      'Large (ms)': Number(after.toFixed(1)),
      Ratio: Number((after / before).toFixed(2)),
    })
  }
  console.table(timings)
  return Math.max(...timings.map(({ Ratio }) => Ratio))
}
