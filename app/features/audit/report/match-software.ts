import type { Advisory } from '../rules/advisory'
import { takeInventory, type SoftwareList } from '../rules/inventory'
import { softwareTarget } from '../rules/targets'
import { failureOf, vulnerabilityRules } from '../rules/vulnerabilities'
import { copyrightsOf, toFinding } from './to-finding'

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
