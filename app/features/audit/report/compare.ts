import type { Changes, Finding, FindingSummary, Report } from './report'

type Results = Pick<Report, 'findings' | 'checks' | 'scope'>

const summarize = ({ id, title, severity }: Finding): FindingSummary => ({ id, title, severity })

const factsOf = ({ evidence, vulnerabilities }: Finding) => [
  ...evidence,
  ...vulnerabilities.map(({ id }) => id),
]

export function compareWith(previous: Report, current: Results): Changes {
  const before = new Map(previous.findings.map((finding) => [finding.id, finding]))
  const stillOpen = new Set(current.findings.map(({ id }) => id))

  // A finding also disappears when its check cannot see it any more. That is not a fix.
  function wasRechecked({ check, pages }: Finding) {
    if (!pages.every((path) => current.scope.pages.includes(path))) return false
    const [then, now] = [previous, current].map(({ checks }) =>
      checks.find(({ id }) => id === check),
    )
    return (
      !!now && now.status !== 'not_checked' && now.gaps.every((gap) => then?.gaps.includes(gap))
    )
  }

  function hasChanged(finding: Finding) {
    const earlier = before.get(finding.id)
    const known = earlier && new Set(factsOf(earlier))
    return !!known && factsOf(finding).some((fact) => !known.has(fact))
  }

  const gone = previous.findings.filter(({ id }) => !stillOpen.has(id))
  return {
    since: previous.createdAt,
    previousScore: previous.grade.overall,
    fixed: gone.filter(wasRechecked).map(summarize),
    new: current.findings.filter(({ id }) => !before.has(id)).map(summarize),
    changed: current.findings.filter(hasChanged).map(summarize),
    notRechecked: gone.filter((finding) => !wasRechecked(finding)).map(summarize),
  }
}
