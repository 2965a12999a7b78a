import {
  Accessibility,
  Bug,
  DatabaseBackup,
  Gauge,
  GitCompareArrows,
  ListChecks,
  LockKeyhole,
  RefreshCw,
  Scale,
  Server,
  ShieldCheck,
  type LucideIcon,
} from 'lucide-react'
import type { GuideSummary } from '~/content/guide'

const icons: Record<GuideSummary['icon'], LucideIcon> = {
  shield: ShieldCheck,
  accessibility: Accessibility,
  checklist: ListChecks,
  lock: LockKeyhole,
  bug: Bug,
  scale: Scale,
  refresh: RefreshCw,
  database: DatabaseBackup,
  gauge: Gauge,
  server: Server,
  compare: GitCompareArrows,
}

export function GuideIcon({ name }: { name: GuideSummary['icon'] }) {
  const Icon = icons[name]
  return (
    <span className="icon-tile">
      <Icon />
    </span>
  )
}
