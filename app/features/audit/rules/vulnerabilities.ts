import { plural } from '~/platform/text'
import { formatDate } from '~/platform/time'
import type { Advisory, VersionRange } from '../feed/advisory'
import { addDays } from './days'
import { NotChecked, type Facts, type Failure, type Rule, type Severity } from './rule'
import { compareVersions, isOlder, isVersion } from './versions'
import { nameOf, unreadableVersion } from './wording'

const STALE_DAYS = 14

interface Software {
  type: string
  slug: string
  name: string
  version: string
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

function severityOf({ score, informational }: Advisory): Severity {
  if (informational) return 'low'
  if (score === null) return 'high'
  if (score >= 9) return 'critical'
  if (score >= 7) return 'high'
  return score >= 4 ? 'medium' : 'low'
}

function weight({ score, informational }: Advisory) {
  return informational ? -1 : (score ?? 7)
}

function fixFor({ name, version }: Software, advisories: Advisory[]) {
  const byVersion = (a: string, b: string) => compareVersions(a, b) ?? 0
  const fixes = advisories.map(
    ({ patchedIn }) => patchedIn.filter((patched) => isOlder(version, patched)).sort(byVersion)[0],
  )
  if (!fixes.every((fix) => fix !== undefined)) {
    return `No release fixes all of this. Remove or replace ${name}, or block the flaw at a firewall until one does.`
  }
  return `Update ${name} to ${fixes.sort(byVersion).at(-1)} or later.`
}

function evaluate({ vulnerabilities, today }: Facts, installed: () => Software[]) {
  if (!vulnerabilities) throw new NotChecked('No vulnerability data was loaded on our side.')
  const { dataDate } = vulnerabilities.summary
  const failures: Failure[] = []
  const gaps: string[] = []
  if (dataDate < addDays(today, -STALE_DAYS)) {
    gaps.push(`Our vulnerability data ends on ${formatDate(dataDate)}.`)
  }

  for (const software of installed()) {
    const { type, slug, name, version } = software
    const matches: Advisory[] = []
    let undecided = false
    for (const advisory of vulnerabilities.advisories) {
      const isAbout = advisory.type === type && advisory.slug === slug.toLowerCase()
      if (!isAbout || affectsEveryRelease(advisory)) continue
      const inRange = advisory.ranges.map((range) => isInRange(version, range))
      if (inRange.includes(true)) matches.push(advisory)
      else undecided ||= inRange.includes(null)
    }
    if (!isVersion(version)) gaps.push(unreadableVersion(name, version))
    else if (undecided) gaps.push(`A record about ${name} names versions that cannot be compared.`)

    const [worst] = matches.sort((a, b) => weight(b) - weight(a))
    if (!worst) continue
    failures.push({
      key: slug,
      severity: severityOf(worst),
      title: `${name} has ${plural(matches.length, 'known vulnerability', 'known vulnerabilities')}`,
      evidence: [`${name} ${version} is installed`],
      fix: fixFor(software, matches),
      advisories: matches,
    })
  }
  return { failures, gaps }
}

function ruleFor(type: string, expects: string, installed: (facts: Facts) => Software[]): Rule {
  return {
    id: `vulnerable-${type}`,
    expects,
    severity: 'high',
    title: 'Installed software has known vulnerabilities',
    why: 'The details are public, and automated attacks try published flaws on every site they find.',
    fix: 'Update it.',
    evaluate: (facts) => evaluate(facts, () => installed(facts)),
  }
}

const extensions = (type: string) => (facts: Facts) =>
  facts
    .read('extensions')
    .items.filter((extension) => extension.type === type)
    .map((extension) => ({ ...extension, name: nameOf(extension) }))

export const vulnerabilityRules: Rule[] = [
  ruleFor('core', 'This release of WordPress has no known vulnerability', (facts) => {
    const version = facts.read('environment').wordpress
    return [{ type: 'core', slug: 'wordpress', name: 'WordPress', version }]
  }),
  ruleFor('plugin', 'No plugin has a known vulnerability', extensions('plugin')),
  ruleFor('theme', 'No theme has a known vulnerability', extensions('theme')),
]
