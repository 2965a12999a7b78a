import { colorOf } from '~/features/audit/report/page/grade-dial'
import { Mark, SEVERITY_STYLES } from '~/features/audit/report/page/marks'
import type { CareState } from '~/features/care/connection-state'
import type { SiteRow } from './site-rows.server'

const UNCOVERED = 'border-dashed text-muted'

const states: Record<CareState, [label: string, color: string]> = {
  connected: ['Connected', 'bg-tint text-success'],
  moving: ['Move to confirm', 'text-warning'],
  silent: ['Gone silent', 'text-danger'],
  waiting: ['Not connected yet', 'text-warning'],
  disconnected: ['Disconnected', 'text-warning'],
  over_limit: ['No place on the plan', UNCOVERED],
  not_on_plan: ['Not on the plan', UNCOVERED],
  trial_ended: ['Free trial ended', UNCOVERED],
  plan_ended: ['Plan ended', UNCOVERED],
  no_plan: ['No plan', UNCOVERED],
}

export function CareBadge({ state }: Pick<SiteRow, 'state'>) {
  const [label, color] = states[state]
  return <span className={`badge whitespace-nowrap ${color}`}>{label}</span>
}

export function GradeTile({ scan }: Pick<SiteRow, 'scan'>) {
  const score = scan?.score ?? null
  const grade = score?.letter
  return (
    <span className={`icon-tile border-current/35 bg-raised font-semibold ${colorOf(score)}`}>
      <span className="sr-only">{grade ? `Grade ${grade}` : 'No grade'}</span>
      <span aria-hidden="true">{grade ?? '–'}</span>
    </span>
  )
}

export const lastScan = ({ scan }: SiteRow) =>
  scan ? `Scanned ${scan.age.replace('Just', 'just')}` : 'Never scanned'

export function UrgentCounts(site: SiteRow) {
  const open = (['critical', 'high'] as const).filter((severity) => site[severity] > 0)
  return (
    <span className="flex flex-wrap gap-x-3 text-small">
      {open.map((severity) => {
        const { color, Icon } = SEVERITY_STYLES[severity]
        return (
          <Mark key={severity} color={color}>
            <Icon className="size-4" />
            {`${site[severity]} ${severity}`}
          </Mark>
        )
      })}
      {site.expectedNote && <span className="text-warning">{site.expectedNote}</span>}
      {open.length === 0 && !site.expectedNote && (
        <span className="text-muted">{site.scan ? 'No urgent findings' : 'Findings unknown'}</span>
      )}
    </span>
  )
}
