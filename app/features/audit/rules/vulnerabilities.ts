import { plural } from '~/platform/text'
import { addDays, formatDate } from '~/platform/time'
import { installed, isOpenToAnyone, type Entry } from './inventory'
import { isClear, type Match } from './matching'
import { NotChecked, type Facts, type Failure, type Rule, type RuleResult } from './rule'
import { softwareTarget } from './targets'
import { isOlder, isVersion } from './versions'
import { unreadableVersion } from './wording'

const STALE_DAYS = 14

type Type = Parameters<typeof installed>[1]

function fixFor({ name, version, active, safe, latest }: Entry, matches: Match[]) {
  if (safe && active) return `Update ${name} to ${safe}.`
  if (safe) return `Delete ${name}, which is not in use, or update it to ${safe}.`
  if (!active) return `Delete ${name}. It is not in use, and no release is free of known flaws.`

  const remaining = matches.filter(({ advisory }) =>
    latest
      ? !isClear(latest, [advisory])
      : !advisory.patchedIn.some((patched) => isOlder(version, patched)),
  )
  const closed = matches.length - remaining.length
  const meanwhile = closed > 0 ? `Updating closes ${closed} of these, so do that now. ` : ''
  return `No release of ${name} is free of known flaws. ${meanwhile}Plan its replacement, or block the flaws at a firewall. Removing it takes its features off the site.`
}

export function failureOf(entry: Entry, worst: Match): Failure {
  const { slug, name, version, active, matches } = entry
  const certain = matches.filter(({ uncertain }) => !uncertain)
  const flaws = (count: number) => plural(count, 'known vulnerability', 'known vulnerabilities')
  const failure = {
    key: slug,
    severity: worst.severity,
    evidence: [`${name} ${version} is installed${active ? '' : ', and not in use'}`],
    targets: [softwareTarget(entry)],
    matches,
  }
  if (worst.uncertain) {
    return {
      ...failure,
      title: `${name} may have ${flaws(matches.length)}`,
      uncertain: worst.uncertain,
      fix: `Ask whoever supplies ${name} whether these records apply to your copy. Do not replace it with a download of the same name.`,
    }
  }
  return {
    ...failure,
    title: `${name} has ${flaws(certain.length)}`,
    fix: fixFor(entry, certain),
    openToAnyone: active && isOpenToAnyone(worst),
  }
}

function evaluate(facts: Facts, type: Type): RuleResult {
  if (!facts.vulnerabilities) throw new NotChecked('No vulnerability data was loaded on our side.')
  const { dataDate } = facts.vulnerabilities.summary
  const isStale = dataDate < addDays(facts.today, -STALE_DAYS)
  const software = installed(facts, type)
  const undecided = software.filter((entry) => entry.undecided)
  return {
    failures: software.flatMap((entry) =>
      entry.matches[0] ? failureOf(entry, entry.matches[0]) : [],
    ),
    gaps: [
      ...(isStale ? [`Our vulnerability data ends on ${formatDate(dataDate)}.`] : []),
      ...undecided.map(({ name, version }) =>
        isVersion(version)
          ? `A record about ${name} names versions that cannot be compared.`
          : unreadableVersion(name, version),
      ),
    ],
    unseen: undecided.map(softwareTarget),
  }
}

const ruleFor = (type: Type, expects: string): Rule => ({
  id: `vulnerable-${type}`,
  expects,
  severity: 'high',
  title: 'Installed software has known vulnerabilities',
  why: 'The details are public, and automated attacks try published flaws on every site they find.',
  fix: 'Update it.',
  evaluate: (facts) => evaluate(facts, type),
})

export const vulnerabilityRules: Rule[] = [
  ruleFor('core', 'This release of WordPress has no known vulnerability'),
  ruleFor('plugin', 'No plugin has a known vulnerability'),
  ruleFor('theme', 'No theme has a known vulnerability'),
]
