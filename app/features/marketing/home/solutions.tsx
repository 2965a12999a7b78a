import { Activity, FileCheck, Gauge, LifeBuoy, ScanSearch, Wrench } from 'lucide-react'
import { Section } from '~/ui/sections/section'

/** A steady signal, with one spike caught as it happens. */
function MonitoringArt() {
  const heights = Array.from({ length: 44 }, (_, bar) => 16 + ((bar * 37) % 23))
  const bars = heights.map((height, bar) => (bar === 30 ? '' : `M${6 + bar * 12} 92v${-height}`))
  return (
    <svg viewBox="0 0 528 96" className="mt-auto w-full pt-8" aria-hidden="true">
      <g fill="none" strokeLinecap="round" strokeWidth="5">
        <path d={bars.join('')} className="stroke-accent/45" />
        <path d="M366 92V18" className="stroke-warning" />
        <path d="M2 34h524" strokeWidth="1" strokeDasharray="3 6" className="stroke-edge" />
        <circle cx="366" cy="18" r="13" strokeWidth="1.5" className="stroke-warning" />
      </g>
    </svg>
  )
}

/** Three records, each ticked off. */
function EvidenceArt() {
  return (
    <svg viewBox="0 0 528 96" className="mt-auto w-full pt-8" aria-hidden="true">
      {[0, 180, 360].map((x) => (
        <g key={x} transform={`translate(${x + 1} 1)`}>
          <rect width="166" height="94" rx="10" className="fill-surface stroke-line" />
          <circle cx="28" cy="28" r="12" className="fill-accent/20" />
          <path d="m23 28 4 4 7-8" fill="none" strokeWidth="2" className="stroke-accent" />
          <g strokeLinecap="round" strokeWidth="6">
            <path d="M54 28h60" className="stroke-edge" />
            <path d="M20 58h126M20 74h84" className="stroke-line" />
          </g>
        </g>
      ))}
    </svg>
  )
}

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
