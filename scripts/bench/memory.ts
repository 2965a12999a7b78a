// Resident memory at rest, and through a soak of cached pages, rendered pages and submissions.
import { setTimeout as sleep } from 'node:timers/promises'
import { readingPaths } from '../../app/content/pages'
import { startSite } from '../../dev/harness/site'
import { median, residentMb, target } from './support/figures'
import { load, read, submission } from './support/load'

const SOAK_SECONDS = Number(process.env.SOAK_SECONDS ?? 300)

const site = await startSite()
const megabytes = () => Math.round(residentMb(site.pid()))

try {
  // At rest means after serving: pages cached, the database opened, a form rendered.
  for (const path of [...readingPaths, '/audit', '/healthz'])
    await (await fetch(site.url + path)).text()
  await sleep(20_000)
  const atRest = megabytes()

  const samples: number[] = []
  const sampler = setInterval(() => {
    samples.push(megabytes())
    site.postmark.messages.length = 0
  }, 1000)
  const mix = [
    read('/'),
    read('/audit'),
    read('/resources?x=1'),
    submission,
    read('/offer'),
    read('/auth'),
  ]
  const { total } = await load(site.url, mix, SOAK_SECONDS).finally(() => clearInterval(sampler))

  const fifth = Math.floor(samples.length / 5)
  const fifths = [0, 1, 2, 3, 4].map((n) => median(samples.slice(n * fifth, (n + 1) * fifth)))
  const [, second = NaN, , , last = NaN] = fifths
  const peak = Math.max(...samples)
  console.log(
    `${total} requests in ${SOAK_SECONDS} s. Median MB in each fifth: ${fifths.join(', ')}`,
  )
  target(`${atRest} MB at rest (200 or less)`, atRest <= 200)
  target(`${peak} MB at the peak (350 or less)`, peak <= 350)
  target(
    `${last - second} MB of growth from the second fifth to the last (10% or less)`,
    last <= second * 1.1,
  )
} finally {
  await site.close()
}
