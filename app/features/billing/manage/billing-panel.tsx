import { linkTo, TextLink } from '~/ui/elements/links'
import { PostButton } from '~/ui/form/post-button'
import type { Billing, Row } from './load-panel.server'

function BillingRow({ title, label, isHealthy, text, buttons }: Row) {
  const which = (
    <span className="sr-only">
      : {title}, {text}
    </span>
  )
  return (
    <li className="flex flex-col gap-4 py-5 last:pb-0 sm:flex-row sm:items-center sm:justify-between">
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h3 className="font-semibold">{title}</h3>
          <p className={`badge ${isHealthy ? 'text-success' : 'text-warning'}`}>{label}</p>
        </div>
        <p className="mt-1 wrap-anywhere text-muted">{text}</p>
      </div>
      <div className="flex shrink-0 flex-wrap gap-2">
        {buttons.map((button) =>
          'href' in button ? (
            <a
              key={button.label}
              {...linkTo(button.href)}
              className={`btn btn-small ${button.isPrimary ? 'btn-primary' : 'btn-secondary'}`}
            >
              {button.label}
              {which}
            </a>
          ) : (
            <PostButton
              key={button.label}
              action={button.action}
              name={button.name}
              value={button.value}
            >
              {button.label}
              {which}
            </PostButton>
          ),
        )}
      </div>
    </li>
  )
}

export function BillingPanel({ rows, hasPortal }: Billing) {
  if (rows.length === 0) return null
  return (
    <section id="billing" className="card">
      <h2 className="text-heading">Subscription and billing</h2>
      <ul className="mt-2 divide-y divide-line">
        {rows.map((row) => (
          <BillingRow key={row.id} {...row} />
        ))}
      </ul>
      {hasPortal && (
        <p className="mt-5 text-small text-muted">
          Manage Billing opens Polar, our payment provider, where you can get invoices, change your
          card or cancel. Its pages need JavaScript; you can also{' '}
          <TextLink href="/contact">contact us</TextLink>.
        </p>
      )}
    </section>
  )
}
