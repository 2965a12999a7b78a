import type { Scan, Signal, SignalName, Tally, Unavailable } from '../scan/payload'
import type { VulnerabilityData } from './advisory'
import type { Barrier } from './barrier'
import type { Match } from './matching'

export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const
export type Severity = (typeof SEVERITIES)[number]

export interface Facts {
  /** A signal's data. Throws NotChecked if the scan has none. */
  read<Name extends SignalName>(name: Name): Signal<Name>
  has(name: SignalName): boolean
  /** Why the scan has no such data. */
  reasonFor(name: SignalName): string
  vulnerabilities: VulnerabilityData | null
  today: string
  scannedOn: string
}

export interface Advice {
  severity: Severity
  title: string
  why: string
  fix: string
}

/** What a rule's failure passes on to its finding. */
export interface Details {
  /** Lines after an item's first are CSS selectors. */
  evidence: string[]
  /** How many more items there were than the evidence lists. */
  omitted: number
  /** What is at fault: see targets.ts. Findings with the same targets are charged once. */
  targets: string[]
  /** For an accessibility finding, the paths of the pages that have it. */
  pages: string[]
  /** For an accessibility finding, its evidence with the repeats grouped. */
  barriers?: Barrier[]
  /** Honest software never does this. */
  breakIn?: boolean
  /** A stranger can use it today, with no sign-in. */
  openToAnyone?: boolean
  /** Why it may not apply, as a sentence. */
  uncertain?: string
}

/** One thing found wrong. Its own advice fields override the rule's. */
export interface Failure extends Partial<Advice & Details> {
  /** Distinguishes a rule's failures, and is stable from one scan to the next. */
  key?: string
  evidence: string[]
  matches?: Match[]
}

export interface RuleResult {
  failures: Failure[]
  /** Parts of the site that the rule could not check, as sentences. */
  gaps?: string[]
  /** The targets that those gaps hide. Without it, they may hide any. */
  unseen?: string[]
  /** The share of its work that the rule could do, where that is less than 1. */
  coverage?: number
}

export interface Rule extends Advice {
  id: string
  /** What is true of a site that passes. */
  expects: string
  criteria?: string[]
  /** For a rule whose failure has the same cause as another rule's. */
  targets?: string[]
  evaluate(facts: Facts): RuleResult
}

/** Thrown by a rule that can check nothing. Its message is the reason. */
export class NotChecked extends Error {}

const REASONS: Record<Unavailable | 'not_collected', string> = {
  wordpress_org_unreachable: 'The site could not reach wordpress.org.',
  no_checksums: 'wordpress.org has no checksums for this release of WordPress.',
  loopback_failed: 'The site could not reach its own public pages.',
  walled: 'The site answered with a sign-in, holding or error page in place of its own.',
  error: 'Reading this failed on the site. Its PHP error log has the cause.',
  crashed: 'PHP stopped twice while reading this, perhaps for lack of memory or time.',
  not_collected: 'The plugin that made this scan does not collect this. A new download does.',
}

export function factsOf(
  { signals, scanned_at }: Scan,
  context: Pick<Facts, 'vulnerabilities' | 'today'>,
): Facts {
  const has = (name: SignalName) => signals[name] !== undefined && !signals[name].unavailable
  const reasonFor = (name: SignalName) => REASONS[signals[name]?.unavailable ?? 'not_collected']
  function read<Name extends SignalName>(name: Name) {
    if (!has(name)) throw new NotChecked(reasonFor(name))
    // TypeScript cannot narrow a union that is picked by a generic key.
    const signal: unknown = signals[name]
    return signal as Signal<Name>
  }
  return { ...context, has, read, reasonFor, scannedOn: scanned_at.slice(0, 10) }
}

export const PASS: RuleResult = { failures: [] }

export function failWith(evidence: string[], details: Partial<Failure> = {}): RuleResult {
  return evidence.length > 0 ? { failures: [{ evidence, ...details }] } : PASS
}

export function failIf(failed: boolean, evidence: string, details?: Partial<Failure>): RuleResult {
  return failWith(failed ? [evidence] : [], details)
}

/** Part of a tally that lists the worst first: those that it left out are no worse than its last. */
export function partOf<Item>(count: number, items: Item[], belongs: (item: Item) => boolean) {
  const chosen = items.filter(belongs)
  const omitted = chosen.at(-1) === items.at(-1) ? Math.max(0, count - items.length) : 0
  return { count: chosen.length + omitted, chosen }
}

export const joinTallies = (...tallies: Tally[]): Tally => ({
  count: tallies.reduce((sum, { count }) => sum + count, 0),
  items: tallies.flatMap(({ items }) => items),
})

export function failOn({ count, items }: Tally, details: Partial<Failure> = {}): RuleResult {
  const omitted = Math.max(0, count - items.length)
  if (count === 0 && items.length === 0) return PASS
  return { failures: [{ evidence: items, omitted, ...details }] }
}
