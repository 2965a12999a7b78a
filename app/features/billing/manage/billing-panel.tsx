import type { ReactNode } from 'react'
import type { Billing } from './load-panel.server'

type RowProps = {
  title: string
  label: string
  isHealthy?: boolean
  text: string
  children: ReactNode
}

function Row({ title, label, isHealthy, text, children }: RowProps) {
  return (
    <li className="flex flex-col gap-4 py-5 last:pb-0 sm:flex-row sm:items-center sm:justify-between">
      <div className="min-w-0">
        <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
          <h3 className="font-semibold">{title}</h3>
          <p className={`badge ${isHealthy ? 'text-accent' : 'text-warning'}`}>{label}</p>
        </div>
        <p className="mt-1 wrap-anywhere text-muted">{text}</p>
      </div>
      <div className="shrink-0">{children}</div>
    </li>
  )
}

export function BillingPanel({ subscriptions, requests, hasTrialToStart }: Billing) {
  if (subscriptions.length + requests.length === 0 && !hasTrialToStart) return null
  return (
    <section id="billing" className="card">
      <h2 className="text-heading">Subscription and billing</h2>
      <ul className="mt-2 divide-y divide-line">
        {subscriptions.map(({ id, price, next, ...row }) => (
          <Row key={id} {...row} text={`${price} a month. ${next}`}>
            <form method="post" action="/account/portal">
              <input type="hidden" name="subscription" value={id} />
              <button type="submit" className="btn btn-secondary btn-small">
                Manage Billing<span className="sr-only"> for {row.title}</span>
              </button>
            </form>
          </Row>
        ))}
        {requests.map(({ title, price, covers, payAt }) => (
          <Row key={payAt} title={title} label="Not paid yet" text={`${price} a month: ${covers}.`}>
            <a href={payAt} className="btn btn-primary btn-small">
              Review and Pay
              <span className="sr-only">
                : {title}, {covers}
              </span>
            </a>
          </Row>
        ))}
        {hasTrialToStart && (
          <Row title="Enterprise trial" label="Not started" text="Only the checkout is left.">
            <a href="/enterprise?stage=billing" className="btn btn-primary btn-small">
              Continue to Billing
            </a>
          </Row>
        )}
      </ul>
      {subscriptions.length > 0 && (
        <p className="mt-5 text-small text-muted">
          Manage Billing opens Polar, our payment provider, where you can get invoices, change your
          card or cancel. Its pages need JavaScript; you can also{' '}
          <a href="/contact" className="link">
            contact us
          </a>
          .
        </p>
      )}
    </section>
  )
}
