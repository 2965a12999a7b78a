import type { Industry } from '~/content/industries'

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
