import { Activity, DatabaseBackup, Gauge, RefreshCw } from 'lucide-react'
import { FeatureRows } from '~/ui/sections/feature-rows'
import { Section } from '~/ui/sections/section'

const care = [
  {
    icon: <Activity />,
    title: 'Monitoring, day and night',
    text: 'Uptime, file changes and newly disclosed vulnerabilities are watched 24/7, and a person follows up.',
  },
  {
    icon: <RefreshCw />,
    title: 'Updates that are tested first',
    text: 'Core, plugin and theme updates go to staging, then to your live site in an agreed window.',
  },
  {
    icon: <DatabaseBackup />,
    title: 'Backups you can restore',
    text: 'Copies are kept away from your host, so one incident cannot take both the site and its backup.',
  },
  {
    icon: <Gauge />,
    title: 'Speed that holds',
    text: 'We tune caching, images and queries, and check that an update has not undone the work.',
  },
]

/** What both trials include, shown on both landing pages. */
export function CareOverview() {
  return (
    <Section
      eyebrow="What we take on"
      title="The work your team keeps postponing"
      lede="You keep your host, your theme and your editors. We take the upkeep."
      beside
    >
      <FeatureRows features={care} />
    </Section>
  )
}
