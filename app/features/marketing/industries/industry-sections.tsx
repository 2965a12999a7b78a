import { Check, X } from 'lucide-react'
import type { Industry } from '~/content/industries'
import { Section } from '~/ui/sections/section'

export function Comparison({ comparison }: Industry) {
  return (
    <Section banded eyebrow="Problem and solution" title="What changes when we take over">
      <dl className="overflow-hidden rounded-2xl border border-line">
        {comparison.map(({ problem, solution }) => (
          <div key={problem} className="grid border-line not-first:border-t md:grid-cols-2">
            <dt className="flex gap-3 bg-canvas p-5 text-muted">
              <X className="mt-0.5 text-danger" />
              <span className="sr-only">Problem: </span>
              {problem}
            </dt>
            <dd className="flex gap-3 bg-tint p-5 font-medium">
              <Check className="mt-0.5 text-accent" />
              <span className="sr-only">Solution: </span>
              {solution}
            </dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}

export function Challenges({ challenges }: Industry) {
  return (
    <Section eyebrow="Your sector" title="The challenges, and how we meet them">
      <ul className="divide-y divide-line border-t border-line">
        {challenges.map(({ title, challenge, solution }) => (
          <li
            key={title}
            className="grid gap-x-10 gap-y-3 py-8 last:pb-0 lg:grid-cols-[3fr_4fr_4fr]"
          >
            <h3 className="text-subheading">{title}</h3>
            <p className="text-muted">{challenge}</p>
            <p className="border-l-2 border-accent pl-4">{solution}</p>
          </li>
        ))}
      </ul>
    </Section>
  )
}

export function Features({ features }: Industry) {
  return (
    <Section banded eyebrow="The service" title="What you get">
      <ul className="grid gap-x-10 gap-y-9 sm:grid-cols-2 lg:grid-cols-3">
        {features.map(({ title, description }) => (
          <li key={title}>
            <h3 className="flex gap-3 text-subheading">
              <Check className="mt-1 text-accent" />
              {title}
            </h3>
            <p className="mt-2 pl-8 text-muted">{description}</p>
          </li>
        ))}
      </ul>
    </Section>
  )
}

export function Frameworks({ frameworks }: Industry) {
  return (
    <Section
      beside
      eyebrow="Compliance"
      title="Support for your obligations"
      lede="We supply controls and records for the website. We do not certify, and the obligations remain yours."
    >
      <dl className="divide-y divide-line">
        {frameworks.map(({ name, support }) => (
          <div
            key={name}
            className="grid gap-x-6 gap-y-1 py-5 first:pt-0 last:pb-0 sm:grid-cols-[10rem_1fr]"
          >
            <dt className="font-semibold">{name}</dt>
            <dd className="text-muted">{support}</dd>
          </div>
        ))}
      </dl>
    </Section>
  )
}

export function Costs({ costs }: Industry) {
  return (
    <Section
      banded
      eyebrow="What is at stake"
      title="The cost of a breach"
      lede="These figures cover incidents of every kind, not only those that start at a website."
    >
      <ul className="grid grid-cols-1 gap-4 sm:grid-cols-2">
        {costs.map(({ figure, label, source }) => (
          <li key={label} className="card flex flex-col bg-canvas sm:odd:last:col-span-2">
            <p className="text-heading text-accent lg:text-title">{figure}</p>
            <p className="mt-2 grow">{label}</p>
            <p className="mt-4 text-small text-muted">{source}</p>
          </li>
        ))}
      </ul>
    </Section>
  )
}

/** Always labeled, because it describes no real customer. */
export function Scenario({ title, description }: Industry['caseStudy']) {
  return (
    <div className="rounded-xl border border-line bg-raised p-5">
      <p className="text-small font-semibold text-accent">Illustrative scenario</p>
      <h3 className="mt-1 font-semibold">{title}</h3>
      <p className="mt-2 text-small text-muted">{description}</p>
    </div>
  )
}
