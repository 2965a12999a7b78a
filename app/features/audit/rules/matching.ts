import type { Advisory, VersionRange } from './advisory'
import type { Severity } from './rule'
import { compareVersions, isOlder, isVersion } from './versions'

/** WordPress, a plugin or a theme, as it is installed. */
export interface Software {
  type: string
  slug: string
  name: string
  version: string
  active: boolean
  /** The newest release that the site can get, if that is known. */
  latest: string | null
  /** The day on which that was so. */
  scannedOn: string
  /** Who updates it, if it says that wordpress.org does not. */
  updatedBy?: 'vendor' | 'nobody'
}

/** A record that covers the installed version. */
export interface Match {
  advisory: Advisory
  severity: Severity
  /** Null where the record does not say. */
  needsSignIn: boolean | null
  /** Why the record may be about other software with the same slug. */
  uncertain?: string
}

/** True, false, or null where the version or a bound cannot be compared. */
export function isInRange(version: string, range: VersionRange): boolean | null {
  const above = range.from === '*' ? 1 : compareVersions(version, range.from)
  const below = range.to === '*' ? 1 : compareVersions(range.to, version)
  if (above === -1 || (above === 0 && !range.fromInclusive)) return false
  if (below === -1 || (below === 0 && !range.toInclusive)) return false
  return above === null || below === null ? null : true
}

/** Applies to every WordPress release. No update helps, so it is listed separately, ungraded. */
export function affectsEveryRelease({ type, ranges }: Advisory) {
  return type === 'core' && ranges.some(({ from, to }) => from === '*' && to === '*')
}

/** A record that cannot be compared might cover the version, so it counts. */
export const isClear = (version: string, advisories: Advisory[]) =>
  advisories.every(({ ranges }) => ranges.every((range) => isInRange(version, range) === false))

/** Such a record can name releases that came out since. */
const isNewerThanScan = ({ revisedOn = '' }: Advisory, { scannedOn }: Software) =>
  revisedOn > scannedOn

/** The newest release that can be had, is newer than the installed one, and is in no record. */
export function safeVersion(software: Software, advisories: Advisory[]) {
  const { version, latest } = software
  const fixes = advisories.flatMap((advisory) =>
    advisory.patchedIn.filter(
      (fix) => latest === null || !isOlder(latest, fix) || isNewerThanScan(advisory, software),
    ),
  )
  return (
    [...new Set([latest ?? '', ...fixes])]
      .filter((release) => isOlder(version, release))
      .sort((a, b) => compareVersions(b, a) ?? 0)
      .find((release) => isClear(release, advisories)) ?? null
  )
}

function privilegesOf({ vector = '', title }: Advisory) {
  const [, required] = /\bPR:([NLH])\b/.exec(vector) ?? []
  if (required) return required
  if (/\bUnauthenticated\b/i.test(title)) return 'N'
  if (/\bAuthenticated \((Super )?Admin/i.test(title)) return 'H'
  return /\bAuthenticated\b/i.test(title) ? 'L' : null
}

function ratingOf({ score, informational }: Advisory): Severity {
  if (informational) return 'low'
  if (score === null) return 'high'
  if (score >= 9) return 'critical'
  if (score >= 7) return 'high'
  return score >= 4 ? 'medium' : 'low'
}

const LOWER = { critical: 'high', high: 'medium', medium: 'low', low: 'low' } as const

/** CVSS rates the flaw. This rates it on this site, where it may be out of a stranger's reach. */
function severityOf(advisory: Advisory, { active }: Software, anyoneCanRegister: boolean) {
  const rating = ratingOf(advisory)
  const privileges = privilegesOf(advisory)
  const needsAccount = privileges === 'L' && !anyoneCanRegister
  const isHarder = !active || privileges === 'H' || (needsAccount && rating === 'critical')
  return isHarder ? LOWER[rating] : rating
}

const simplify = (name: string) => name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '')

function doubtAbout(advisory: Advisory, software: Software) {
  const { name, version, latest, updatedBy } = software
  const isVendors = updatedBy === 'vendor' && simplify(advisory.name ?? '') === simplify(name)
  if (updatedBy && !isVendors) {
    return `${name} says that its updates do not come from wordpress.org, so it may only share a folder name with the software in these records.`
  }
  if (advisory.type === 'core' || !latest || isNewerThanScan(advisory, software)) return undefined
  // A paid edition can share the free one's slug, and number its releases higher.
  const ranges = advisory.ranges.filter((range) => isInRange(version, range))
  return ranges.every(({ to }) => isOlder(latest, to))
    ? `These records name versions above ${latest}, the latest ${name} that this site can get, so they may be about a paid edition.`
    : undefined
}

export function matchesOf(software: Software, advisories: Advisory[], anyoneCanRegister: boolean) {
  const matches: Match[] = []
  let undecided = false
  for (const advisory of advisories) {
    const inRange = advisory.ranges.map((range) => isInRange(software.version, range))
    undecided ||= !inRange.includes(true) && inRange.includes(null)
    if (!inRange.includes(true)) continue
    const privileges = privilegesOf(advisory)
    const uncertain = doubtAbout(advisory, software)
    const severity = severityOf(advisory, software, anyoneCanRegister)
    matches.push({
      advisory,
      severity: uncertain ? 'low' : severity,
      needsSignIn: privileges === null ? null : privileges !== 'N',
      uncertain,
    })
  }
  return { matches, undecided: undecided || !isVersion(software.version) }
}
