import type { FileTally, Holds, Tally } from '../scan/payload'
import { failOn, partOf, type Failure, type RuleResult } from './rule'
import { fileTarget } from './targets'
import { BY_NAME_ONLY } from './wording'

const PHP_FILE = /\.(php\d?|phtml|pht|phar|inc)$/i

export const failOnPaths = (paths: Tally, details: Partial<Failure> = {}) =>
  failOn(paths, { targets: paths.items.map(fileTarget), ...details })

/** "unread" is a PHP file of which plugin 1.0 sent only the name. */
export function filesHolding({ count, items }: FileTally, ...kinds: (Holds | 'unread')[]): Tally {
  const files = items.map((item) =>
    typeof item === 'string'
      ? { path: item, holds: PHP_FILE.test(item) ? ('unread' as const) : ('asset' as const) }
      : item,
  )
  const part = partOf(count, files, ({ holds }) => kinds.includes(holds))
  return { count: part.count, items: part.chosen.map(({ path }) => path) }
}

export const RISKY = {
  severity: 'high',
  why: 'At least one runs programs or signs people in, or writes files and takes input from whoever requests it.',
} as const

/** Fails on the files that run when they are requested, rated by the worst of them. */
export function failOnScripts(files: FileTally, ifRisky: Partial<Failure>): RuleResult {
  const has = (kind: Holds | 'unread') => filesHolding(files, kind).items.length > 0
  const scripts = filesHolding(files, 'risky', 'script', 'unread')
  return failOnPaths(scripts, has('risky') ? ifRisky : has('unread') ? UNREAD : {})
}

const UNREAD = { uncertain: BY_NAME_ONLY }

/** Every file, where a tally does not name them all. */
export const unseenFiles = ({ count, items }: Tally) =>
  count > items.length ? [fileTarget('')] : items.map(fileTarget)
