import type { Advisory, VulnerabilityData } from '../feed/advisory'
import type { Scan, Signal, SignalName, Tally, Unavailable } from '../scan/payload'

export const SEVERITIES = ['critical', 'high', 'medium', 'low'] as const
export type Severity = (typeof SEVERITIES)[number]

export interface Facts {
  /** A signal's data. Throws NotChecked if the scan has none. */
  read<Name extends SignalName>(name: Name): Signal<Name>
  has(name: SignalName): boolean
  vulnerabilities: VulnerabilityData | null
  today: string
}

interface Advice {
  severity: Severity
  title: string
  why: string
  fix: string
}

/** One thing found wrong. Its own advice fields override the rule's. */
export interface Failure extends Partial<Advice> {
  /** Distinguishes a rule's failures, and is stable from one scan to the next. */
  key?: string
  evidence: string[]
  /** How many more items there were than the evidence lists. */
  omitted?: number
  advisories?: Advisory[]
  pages?: string[]
}

export interface RuleResult {
  failures: Failure[]
  /** Parts of the site that the rule could not check, as sentences. */
  gaps?: string[]
}

export interface Rule extends Advice {
  id: string
  /** What is true of a site that passes. */
  expects: string
  criteria?: string[]
  evaluate(facts: Facts): RuleResult
}

/** Thrown by a rule that can check nothing. Its message is the reason. */
export class NotChecked extends Error {}

export const REASONS: Record<Unavailable | 'not_collected', string> = {
  wordpress_org_unreachable: 'The site could not reach wordpress.org.',
  no_checksums: 'wordpress.org has no checksums for this release of WordPress.',
  loopback_failed: 'The site could not reach its own public pages.',
  error: 'Reading this failed on the site. Its PHP error log has the cause.',
  crashed: 'PHP stopped twice while reading this, perhaps for lack of memory or time.',
  not_collected: 'The plugin that made this scan does not collect this.',
}

export function factsOf(
  { signals }: Scan,
  context: Pick<Facts, 'vulnerabilities' | 'today'>,
): Facts {
  const has = (name: SignalName) => signals[name] !== undefined && !signals[name].unavailable
  function read<Name extends SignalName>(name: Name) {
    const signal: { unavailable?: Unavailable } | undefined = signals[name]
    if (!has(name)) throw new NotChecked(REASONS[signal?.unavailable ?? 'not_collected'])
    // TypeScript cannot narrow a union that is picked by a generic key.
    return signal as Signal<Name>
  }
  return { ...context, has, read }
}

export const PASS: RuleResult = { failures: [] }

export function failWith(evidence: string[], details: Partial<Failure> = {}): RuleResult {
  return evidence.length > 0 ? { failures: [{ evidence, ...details }] } : PASS
}

export function failIf(failed: boolean, evidence: string, details?: Partial<Failure>): RuleResult {
  return failWith(failed ? [evidence] : [], details)
}

export function failOn({ count, items }: Tally): RuleResult {
  const omitted = Math.max(0, count - items.length)
  return count > 0 || items.length > 0 ? { failures: [{ evidence: items, omitted }] } : PASS
}
