import { expect, test } from 'vitest'
import { saysTheSame } from '~/features/audit/report/compare'
import { observeScan } from '~/features/care/findings/observe-scan'
import { installPlugins } from '../../../dev/harness/many-plugins'
import { feedRecord } from '../../../dev/harness/wordfence-feed'
import { dataOf, judge } from '../../support/judging'

const PASSES = 'every filter find findIndex flatMap forEach includes indexOf map reduce some'

/** The length of every list that the work goes through, which unlike its time never varies. */
function itemsVisited(work) {
  let items = 0
  const originals = PASSES.split(' ').map((name) => [name, Array.prototype[name]])
  for (const [name, original] of originals) {
    Array.prototype[name] = function (...args) {
      items += this.length
      return original.apply(this, args)
    }
  }
  try {
    work()
  } finally {
    for (const [name, original] of originals) Array.prototype[name] = original
  }
  return items
}

/** By the second scan, half of the plugins are updated. */
function workFor(plugins) {
  const slugs = Array.from({ length: plugins }, (_, n) => `plugin-${n}`)
  const vulnerabilities = dataOf(...slugs.map((slug) => feedRecord(slug, { slug })))
  const install = (updated) => (signals) => installPlugins(signals, slugs, updated)
  const previous = judge(install(0), { vulnerabilities })
  let fixed
  const items = itemsVisited(() => {
    const report = judge(install(plugins / 2), { vulnerabilities, previous })
    saysTheSame(previous, report)
    const { fateOf } = observeScan(report, { at: new Date(), previous, isFeedStale: false })
    fixed = previous.findings.filter((finding) => fateOf(finding) === 'fixed')
  })
  expect(fixed.length).toBeGreaterThanOrEqual(plugins / 6)
  return items
}

test('ten times the plugins are at most ten times the work', () => {
  expect(workFor(2000)).toBeLessThanOrEqual(10 * workFor(200))
})
