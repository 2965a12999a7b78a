import { leadKinds } from '~/features/leads/kinds'
import { plural } from '~/platform/text'
import type { Overview } from './overview.server'

function Request({ kind, about, sent, reports }: Overview['requests'][number]) {
  const { names, Icon } = leadKinds[kind]
  return (
    <li className="flex gap-4 py-5 last:pb-0">
      <span className="icon-tile">
        <Icon />
      </span>
      <div className="min-w-0 grow">
        <div className="flex flex-wrap items-baseline justify-between gap-x-4">
          <h3 className="font-semibold">{names.account}</h3>
          <p className="text-small text-muted">Sent {sent}</p>
        </div>
        {about && <p className="wrap-anywhere text-muted">{about}</p>}
        {reports.map(({ id, grade, made }) => (
          <p key={id}>
            <a href={`/account/reports/${id}`} className="link-action flex-wrap gap-y-0">
              <span>
                Report of {made}
                {about && <span className="sr-only"> for {about}</span>}
              </span>{' '}
              <span className="badge">Grade {grade}</span>
            </a>
          </p>
        ))}
      </div>
    </li>
  )
}

const NoRequests = () => (
  <>
    <p className="mt-2 text-muted">
      Nothing yet. Requests and their audit reports appear here, including any that you sent from
      this address before you had an account.
    </p>
    <p className="mt-6 flex flex-wrap gap-3">
      <a href="/audit" className="btn btn-primary">
        Request a Free Audit
      </a>
      <a href="/plans" className="btn btn-secondary">
        Compare Plans
      </a>
    </p>
  </>
)

export function Requests({ requests, requestCount }: Overview) {
  const older = requestCount - requests.length
  return (
    <section className="card">
      <h2 className="text-heading">Requests and reports</h2>
      {requests.length === 0 ? (
        <NoRequests />
      ) : (
        <ul className="mt-2 divide-y divide-line">
          {requests.map((request) => (
            <Request key={request.id} {...request} />
          ))}
        </ul>
      )}
      {older > 0 && (
        <p className="mt-5 text-muted">
          Your data download also has {plural(older, 'older request')}.
        </p>
      )}
    </section>
  )
}
