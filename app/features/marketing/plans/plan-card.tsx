import { Shield } from 'lucide-react'
import { formatPrice, inheritedBy, websitesOf, type Plan } from '~/content/catalog'
import { CheckList } from '~/ui/elements/lists'

// Bronze, silver and gold. They only decorate, so they need no contrast.
const medals = ['text-[#c4865a]', 'text-[#98a8ad]', 'text-[#d4a73c]']

export function PlanCard({ plan, rank }: { plan: Plan; rank: number }) {
  const { id, title, description, cents, isPopular, features } = plan
  return (
    <li className={`card flex flex-col ${isPopular ? 'lifted border-accent' : ''}`}>
      <div className="flex flex-wrap items-center gap-3">
        <Shield className={`size-6 fill-current ${medals[rank] ?? 'text-accent'}`} />
        <h3 className="grow text-heading">{title}</h3>
        {isPopular && <p className="badge text-accent">Most Popular</p>}
      </div>
      <p className="mt-2 text-muted">{description}</p>
      <p className="mt-6 text-muted">
        <span className="text-title text-ink">{formatPrice(cents)}</span> /month
      </p>
      <form method="post" action="/plans" className="mt-6 mb-7 border-b border-line pb-7">
        <button
          type="submit"
          name="plan"
          value={id}
          className={`btn w-full ${isPopular ? 'btn-primary' : 'btn-secondary'}`}
        >
          Choose {title}
        </button>
      </form>
      <CheckList items={[...inheritedBy(id), websitesOf(plan), ...features]} />
    </li>
  )
}
