import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { compareVersions } from '~/features/audit/rules/versions'
import { lacks, tools } from '../../../dev/wordpress'

const number = fc.constantFrom('0', '1', '2', '9', '10', '01', '007', '20240131')
const separator = fc.constantFrom('', '.', '-', '_', '+', '--')
const word = fc.constantFrom(...'dev a alpha b beta RC rc Rc pl p patch Beta build x'.split(' '))
const suffix = fc
  .array(fc.tuple(separator, word, fc.option(fc.tuple(separator, number), { freq: 2 })), {
    maxLength: 2,
  })
  .map((parts) => parts.flat(2).join(''))
const release = fc.array(number, { minLength: 1, maxLength: 4 })

// Half of the pairs share their numbers, so that the suffixes decide.
const pairs = fc.sample(
  fc
    .tuple(release, release, fc.boolean(), suffix, suffix)
    .map(([left, right, same, ...suffixes]) => ({
      releases: [left, same ? left : right],
      suffixes,
    })),
  { seed: 5, numRuns: 10_000 },
)

function spell({ releases, suffixes }, width = 0) {
  return releases.map((numbers, side) => {
    const zeros = Array(Math.max(0, width - numbers.length)).fill('0')
    return [...numbers, ...zeros].join('.') + suffixes[side]
  })
}

function phpOrder(versions) {
  const script = `echo json_encode(array_map(
    fn ($pair) => version_compare(...$pair), json_decode(stream_get_contents(STDIN))));`
  const input = JSON.stringify(versions)
  return JSON.parse(execFileSync(tools.php, ['-r', script], { input, encoding: 'utf8' }))
}

function disagreements(ours, theirs) {
  const expected = phpOrder(theirs)
  expect(new Set(expected)).toEqual(new Set([-1, 0, 1]))
  return ours.filter(([left, right], index) => compareVersions(left, right) !== expected[index])
}

describe.skipIf(lacks('php'))('against real PHP', () => {
  test('versions with as many numbers as each other are ordered alike', () => {
    const even = pairs.filter(({ releases }) => releases[0].length === releases[1].length)
    const versions = even.map((pair) => spell(pair))

    expect(versions.length).toBeGreaterThan(5000)
    expect(disagreements(versions, versions)).toEqual([])
  })

  test('the others are, once a leading v is dropped and zeros are added', () => {
    const typed = pairs.map((pair) => spell(pair)).map(([left, right]) => [`v${left}`, right])
    const padded = pairs.map((pair) => spell(pair, 4))

    expect(disagreements(typed, padded)).toEqual([])
  })
})
