import { inventoryOf, type Entry } from '../rules/inventory'
import type { Facts } from '../rules/rule'
import { softwareTarget } from '../rules/targets'
import { isOlder, isVersion } from '../rules/versions'
import type { Finding, SoftwareVersion } from './report'

const STATES = ['vulnerable', 'uncertain', 'closed', 'outdated', 'unknown', 'current']

function stateOf({ matches: [worst], listing, version, latest }: Entry): SoftwareVersion['state'] {
  if (worst) return worst.uncertain ? 'uncertain' : 'vulnerable'
  if (listing?.state === 'closed') return 'closed'
  if (latest === null || !isVersion(version)) return 'unknown'
  return isOlder(version, latest) ? 'outdated' : 'current'
}

export function softwareTable(facts: Facts, findings: Finding[]): SoftwareVersion[] {
  const vulnerable = new Map(
    findings
      .filter(({ group }) => group === 'vulnerabilities')
      .map(({ id, targets }, rank) => [targets?.[0], { id, rank }]),
  )
  const rankOf = (row: SoftwareVersion) => vulnerable.get(softwareTarget(row))?.rank ?? 0

  return inventoryOf(facts)
    .map((entry) => {
      const { type, slug, name, active, version: installed, latest, safe } = entry
      const finding = vulnerable.get(softwareTarget(entry))?.id ?? null
      return { type, slug, name, active, installed, latest, safe, state: stateOf(entry), finding }
    })
    .sort((a, b) => STATES.indexOf(a.state) - STATES.indexOf(b.state) || rankOf(a) - rankOf(b))
}
