import type { FileTally, Holds, Tally } from '../scan/payload'
import { failOn, partOf, type Failure, type RuleResult } from './rule'
import { fileTarget } from './targets'

export const failOnPaths = (paths: Tally, details: Partial<Failure> = {}) =>
  failOn(paths, { targets: paths.items.map(fileTarget), ...details })

export function filesHolding({ count, items }: FileTally, ...kinds: Holds[]): Tally {
  const part = partOf(count, items, ({ holds }) => kinds.includes(holds))
  return { count: part.count, items: part.chosen.map(({ path }) => path) }
}

export const RISKY = {
  severity: 'high',
  why: 'At least one runs programs or signs people in, or writes files and takes input from whoever requests it.',
} as const

/** Fails on the files that run when they are requested, rated by the worst of them. */
export function failOnScripts(files: FileTally, ifRisky: Partial<Failure>): RuleResult {
  const isRisky = files.items.some(({ holds }) => holds === 'risky')
  return failOnPaths(filesHolding(files, 'risky', 'script'), isRisky ? ifRisky : {})
}

/** Every file, where a tally does not name them all. */
export const unseenFiles = ({ count, items }: Tally) =>
  count > items.length ? [fileTarget('')] : items.map(fileTarget)
