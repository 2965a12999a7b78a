import { formatPrice, inheritedBy, websitesOf, type Plan } from '~/content/catalog'
import { CheckList } from '~/ui/elements/lists'

export const MonthlyPrice = ({ cents }: { cents: number }) => (
  <span className="block text-title">
    {formatPrice(cents)}
    <span className="text-body font-normal tracking-normal text-muted">/month</span>
  </span>
)

export const Highlights = ({ plan }: { plan: Plan }) => (
  <CheckList items={[...inheritedBy(plan.id), ...plan.highlights, websitesOf(plan)]} />
)

export function PlanAside({ plan }: { plan: Plan }) {
  return (
    <section className="card bg-tint">
      <h2 className="eyebrow">Your plan: {plan.title}</h2>
      <p className="mt-3 mb-5 border-b border-line pb-5">
        <MonthlyPrice cents={plan.cents} />
      </p>
      <Highlights plan={plan} />
    </section>
  )
}
