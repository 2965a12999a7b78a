import type { Evidence, Part, Tally } from '~/content/evidence/types'
import { SPOKEN_CRITERIA, type Criterion, type Source } from '~/content/wcag-criteria'
import { plural } from '~/platform/text'

/** OpenACR's ids, and the names that VPAT gives them. */
export const TERMS = {
  supports: 'Supports',
  'partially-supports': 'Partially Supports',
  'does-not-support': 'Does Not Support',
  'not-applicable': 'Not Applicable',
  'not-evaluated': 'Not Evaluated',
}

export type Term = keyof typeof TERMS

export type Basis = Tally & { name: string; unit: 'state' | 'test' | 'run' | 'review' }

export type Result = { term: Term; remark: string; bases: Basis[] }

const NEVER_RAN: Tally = { ran: 0, failed: 0 }

const lookUp = (tallies: Partial<Record<string, Tally>>, name: string) => tallies[name] ?? NEVER_RAN

const tallyOf = (faults: (string | undefined)[]): Tally => ({
  ran: faults.length,
  failed: faults.filter(Boolean).length,
  example: faults.find(Boolean),
})

function basisOf(source: Source, number: string, part: Part, { audit, reviews }: Evidence): Basis {
  const { checks, axe, flows } = audit.parts[part]
  if (source === 'axe') return { name: 'axe-core', unit: 'state', ...lookUp(axe, number) }
  if (source === 'review') {
    const made = reviews.filter((one) => one.criterion === number && one.parts.includes(part))
    return { name: 'model review', unit: 'review', ...tallyOf(made.map(({ fault }) => fault)) }
  }
  const flow = /^flow: (.+)/.exec(source)?.[1]
  return flow
    ? { name: flow, unit: 'test', ...lookUp(flows, flow) }
    : { name: source, unit: 'state', ...lookUp(checks, source) }
}

/** What a claim does not depend on, but which counts where it ran: axe's rules, and Orca. */
function furtherBases({ number, ...claims }: Criterion, part: Part, evidence: Evidence) {
  const bases = claims[part].sources.includes('axe') ? [] : [basisOf('axe', number, part, evidence)]
  const faults = evidence.speech.runs.map(({ flow, browser, passed }) =>
    passed ? undefined : `${flow} in ${browser}`,
  )
  const isSpoken = part === 'site' && SPOKEN_CRITERIA.includes(number)
  const speech: Basis = { name: 'Orca', unit: 'run', ...tallyOf(isSpoken ? faults : []) }
  // Some of axe's rules for a criterion can only pass or abstain, so a pass adds nothing here.
  return [...bases.filter(({ failed }) => failed > 0), speech]
}

function describeFault({ name, unit, ran, failed, example }: Basis) {
  const where = unit === 'review' ? '' : ` in ${failed} of ${plural(ran, unit)}`
  return `A fault was found${where} (${name})${example ? `: ${example.replace(/\.$/, '')}` : ''}.`
}

/** A claim is made only when each of its sources ran, in a whole audit, and found nothing. */
export function resultOf(criterion: Criterion, part: Part, evidence: Evidence): Result {
  const claim = criterion[part]
  const needed = claim.sources.map((source) => basisOf(source, criterion.number, part, evidence))
  const bases = [...needed, ...furtherBases(criterion, part, evidence)].filter(({ ran }) => ran > 0)

  const faulty = bases.filter(({ failed }) => failed > 0)
  if (faulty.length > 0) {
    // Of all states, since a check may have had something to judge in only a few.
    const { states } = evidence.audit.parts[part]
    const isMostly = faulty.some(({ unit, failed }) => unit === 'state' && failed > states / 2)
    const term = isMostly ? 'does-not-support' : 'partially-supports'
    return { term, remark: faulty.map(describeFault).join(' '), bases }
  }

  const missing = needed.filter(({ ran }) => ran === 0).map(({ name }) => name)
  if (needed.length === 0 || missing.length > 0) {
    return {
      term: 'not-evaluated',
      remark: `No evidence is recorded: ${missing.join(', ')}.`,
      bases,
    }
  }
  const needsAudit = needed.some(({ unit }) => unit !== 'review')
  if (needsAudit && evidence.audit.parts[part].gaps.length > 0) {
    return { term: 'not-evaluated', remark: 'The last audit was incomplete.', bases }
  }
  return { term: claim.applies ? 'supports' : 'not-applicable', remark: claim.remark, bases }
}

/** Such as "reflow (40 states), model review". The counts of one name are added up. */
export function describeBases(bases: Basis[]) {
  const names = [...new Map(bases.map(({ name, unit }) => [name, unit]))]
  return names
    .map(([name, unit]) => {
      const ran = bases.reduce((sum, basis) => sum + (basis.name === name ? basis.ran : 0), 0)
      return unit === 'review' ? name : `${name} (${plural(ran, unit)})`
    })
    .join(', ')
}
