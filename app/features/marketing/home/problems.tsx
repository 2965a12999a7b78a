import { Section } from '~/ui/sections/section'

const problems = [
  [
    'Security vulnerabilities in aging installations',
    'Once a flaw is published, automated attacks look for every site that has not been patched.',
  ],
  [
    'Technical debt from legacy plugins and themes',
    'Abandoned code pins you to old versions of PHP, and each skipped update makes the next one harder.',
  ],
  [
    'Neglected maintenance',
    'The agency moved on and nobody inherited the site. Backups run, but no one has tried a restore.',
  ],
  [
    'Compliance risks from outdated components',
    'Auditors ask what runs, who changed it and when it was patched. Unsupported software is a finding.',
  ],
  [
    'Resource drain from manual updates',
    'Engineers hired for other work lose days to testing plugins, so updates wait for a quiet week.',
  ],
  [
    'Integration complexity',
    'Sign-on, CRM and payments all pass through the site, and one update can quietly break any of them.',
  ],
]

function Disclosures() {
  return (
    <figure className="card mt-10">
      <p className="text-title">11,334</p>
      <p className="mt-1 text-muted">WordPress vulnerabilities were disclosed in 2025.</p>
      <svg viewBox="0 0 400 14" className="mt-6 w-full" aria-hidden="true">
        <rect width="361" height="14" rx="4" className="fill-accent" />
        <rect x="365" width="35" height="14" rx="4" className="fill-edge" />
      </svg>
      <p className="mt-2 flex justify-between gap-4 text-small font-medium">
        <span>91% in plugins</span> <span>9% in themes</span>
      </p>
      <figcaption className="mt-4 text-small text-muted">
        Source: Patchstack. Six were in WordPress itself.
      </figcaption>
    </figure>
  )
}

export function Problems() {
  return (
    <Section
      eyebrow="The problem"
      title="The site nobody owns is the one that gets breached"
      beside={<Disclosures />}
    >
      <ol className="grid gap-x-10 gap-y-8 sm:grid-cols-2">
        {problems.map(([title, text], index) => (
          <li key={title} className="border-t border-line pt-5">
            <span aria-hidden="true" className="text-small font-semibold text-accent tabular-nums">
              0{index + 1}
            </span>
            <h3 className="mt-2 text-subheading">{title}</h3>
            <p className="mt-2 text-muted">{text}</p>
          </li>
        ))}
      </ol>
    </Section>
  )
}
