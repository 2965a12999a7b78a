import { criteria as wcagCriteria } from '~/content/wcag-criteria'
import type { Advisory } from '../rules/advisory'
import type { GroupId } from '../rules/groups'
import { takeInventory, type SoftwareList } from '../rules/inventory'
import type { Failure, Rule } from '../rules/rule'
import { softwareTarget } from '../rules/targets'
import { failureOf, vulnerabilityRules } from '../rules/vulnerabilities'
import type { Finding, Vulnerability } from './report'

export function toFinding(rule: Rule, group: GroupId, failure: Failure): Finding {
  const { id, severity, title, why, fix, criteria = [], targets = [] } = rule
  const { key, matches = [], ...details } = failure
  return {
    id: key === undefined ? id : `${id}:${key}`,
    check: id,
    group,
    ...{ severity, title, why, fix, targets, omitted: 0, pages: [] },
    ...details,
    criteria: criteriaWhere((number) => criteria.includes(number)),
    vulnerabilities: matches.map(({ advisory, needsSignIn, uncertain }) => ({
      ...toVulnerability(advisory),
      needsSignIn,
      uncertain: Boolean(uncertain),
    })),
  }
}

export function toVulnerability({ id, title, url, cve, score }: Advisory): Vulnerability {
  return { id, title, url, cve, score, needsSignIn: null, uncertain: false }
}

export const criteriaWhere = (isWanted: (number: string) => boolean) =>
  wcagCriteria.flatMap(({ number, name }) => (isWanted(number) ? { number, name } : []))

/** Each of the records' notices, once. */
export function copyrightsOf(advisories: Advisory[]) {
  const notices = advisories.flatMap((advisory) => advisory.notices)
  return [...new Map(notices.map((it) => [it.notice + it.license, it])).values()]
}

/** The findings that a scan would make about this software, worked out with no scan. */
export function matchSoftware(list: SoftwareList, advisories: Advisory[]) {
  const inventory = takeInventory(list, advisories)
  const findings = inventory.flatMap((entry) => {
    const [worst] = entry.matches
    const rule = vulnerabilityRules.find(({ id }) => id === `vulnerable-${entry.type}`)
    if (!worst || !rule) return []
    return {
      ...toFinding(rule, 'vulnerabilities', failureOf(entry, worst)),
      copyrights: copyrightsOf(entry.matches.map(({ advisory }) => advisory)),
    }
  })
  const decided = inventory.filter(({ undecided }) => !undecided).map(softwareTarget)
  return { findings, decided: new Set(decided) }
}
