import { Activity, FileCheck, Gauge, LifeBuoy, ScanSearch, Wrench } from 'lucide-react'
import { Section } from '~/ui/sections/section'
import { EvidenceArt, MonitoringArt } from './solution-art'

const solutions = [
  {
    icon: <Activity />,
    title: '24/7 monitoring',
    text: 'We watch uptime, file changes and new disclosures against everything you run. An alert reaches an engineer, who acts on it.',
    art: <MonitoringArt />,
  },
  {
    icon: <FileCheck />,
    title: 'Compliance management',
    text: 'Change records, scan results and accessibility reports that support your obligations under HIPAA, SOX, GDPR and WCAG 2.1.',
    art: <EvidenceArt />,
  },
  {
    icon: <ScanSearch />,
    title: 'Security audit',
    text: 'We start with evidence: what is installed, what is exposed and what to fix first.',
  },
  {
    icon: <Wrench />,
    title: 'Legacy site maintenance',
    text: 'Old sites are brought current in steps, each tested in staging before it goes live.',
  },
  {
    icon: <Gauge />,
    title: 'Performance at scale',
    text: 'Caching, images and queries tuned for your busiest day of the year.',
  },
  {
    icon: <LifeBuoy />,
    title: 'Risk mitigation',
    text: 'Off-site backups, rehearsed restores and a way back from every update.',
  },
]

export function Solutions() {
  return (
    <Section
      banded
      eyebrow="The solution"
      title="One team, accountable for the whole site"
      lede="A plugin can raise an alarm. We answer it, fix the cause and keep the record."
    >
      <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-4">
        {solutions.map(({ icon, title, text, art }) => (
          <li
            key={title}
            className={`card flex flex-col bg-canvas ${art ? 'lg:col-span-2' : 'sm:p-6'}`}
          >
            <span className="icon-tile">{icon}</span>
            <h3 className={`mt-5 ${art ? 'text-heading' : 'text-subheading'}`}>{title}</h3>
            <p className="mt-2 text-muted">{text}</p>
            {art}
          </li>
        ))}
      </ul>
    </Section>
  )
}
