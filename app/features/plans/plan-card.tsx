import { formatPrice, inheritedBy, type Plan, type PlanId } from '~/content/catalog'
import { Logo } from '~/ui/art/logo'
import { CheckList } from '~/ui/elements/lists'

// Bronze, silver and gold. They only decorate, so they need no contrast.
const medals: Record<PlanId, string> = {
  guardian: '*:text-[#c4865a]',
  sentinel: '*:text-[#98a8ad]',
  fortress: '*:text-[#d4a73c]',
}

export function PlanCard({ id, title, description, cents, maxSites, isPopular, features }: Plan) {
  return (
    <li className={`card flex flex-col ${isPopular ? 'lifted border-accent' : ''}`}>
      <div className="flex flex-wrap items-center gap-3">
        <span className={medals[id]}>
          <Logo className="size-6" />
        </span>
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
      <CheckList items={[...inheritedBy(id), `Up to ${maxSites} websites`, ...features]} />
    </li>
  )
}
