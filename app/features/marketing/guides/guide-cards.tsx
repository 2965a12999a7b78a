import {
  Accessibility,
  ArrowRight,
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
import { ActionLink } from '~/ui/elements/links'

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

function GuideIcon({ name }: { name: GuideSummary['icon'] }) {
  const Icon = icons[name]
  return (
    <span className="icon-tile">
      <Icon />
    </span>
  )
}

export function GuideCards({ guides }: { guides: GuideSummary[] }) {
  return (
    <ul className="grid grid-cols-1 gap-4 md:grid-cols-2 lg:grid-cols-3">
      {guides.map(({ path, title, description, category, icon, minutes }) => (
        <li key={path} className="card relative flex flex-col hover:border-accent sm:p-7">
          <h3 className="mt-5 text-subheading">{title}</h3>
          <p className="order-first flex items-center gap-3 text-small text-muted">
            <GuideIcon name={icon} />
            <span className="grow font-semibold text-accent">{category}</span> {minutes} min read
          </p>
          <p className="mt-2 mb-3 grow text-muted">{description}</p>
          <ActionLink href={path} className="self-start after:absolute after:inset-0">
            Read More<span className="sr-only">: {title}</span>
            <ArrowRight />
          </ActionLink>
        </li>
      ))}
    </ul>
  )
}
