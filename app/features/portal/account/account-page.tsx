import { ArrowRight } from 'lucide-react'
import type { ReactNode } from 'react'
import { Email } from '~/features/accounts/card-form'
import { SITES_PATH } from '~/features/care/paths'
import { leadKinds } from '~/features/leads/kinds'
import { plural } from '~/platform/text'
import { PrimaryLink, SecondaryLink } from '~/ui/elements/links'
import { FormPage } from '~/ui/layout/form-page'
import { SiteList } from '../site-list'
import type { Overview } from './overview.server'
import { SettingsMenu } from './settings-menu'

function Sites({ sites, siteCount, organization, hasPlan }: Overview) {
  if (!organization) return null
  const onward =
    siteCount > sites.length ? `See All ${plural(siteCount, 'Site')}` : 'Manage Your Sites'
  return (
    <section id="sites" className="card">
      <h2 className="text-heading">Sites and reports</h2>
      {sites.length === 0 ? (
        <p className="mt-2 mb-4 text-muted">
          None yet. A site appears here, for everyone in your team, once you add it to a plan or its
          audit plugin sends a scan.
        </p>
      ) : (
        <div className="my-6">
          <SiteList sites={sites} />
        </div>
      )}
      <a href={SITES_PATH} className={`btn ${hasPlan ? 'btn-primary' : 'btn-secondary'}`}>
        {siteCount === 0 ? 'Add a Site' : onward}
        <ArrowRight />
      </a>
    </section>
  )
}

function Request({ kind, about, sent }: Overview['requests'][number]) {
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
      </div>
    </li>
  )
}

const NoRequests = ({ hasPlan }: Pick<Overview, 'hasPlan'>) => (
  <>
    <p className="mt-2 text-muted">
      Nothing yet. Your requests appear here, including any that you sent from this address before
      you had an account.
    </p>
    <p className="mt-6 flex flex-wrap gap-3">
      {hasPlan ? (
        <SecondaryLink href="/contact">Ask Us for Help</SecondaryLink>
      ) : (
        <>
          <PrimaryLink href="/audit">Request a Free Audit</PrimaryLink>
          <SecondaryLink href="/plans">Compare Plans</SecondaryLink>
        </>
      )}
    </p>
  </>
)

function Requests({ requests, requestCount, hasPlan }: Overview) {
  const older = requestCount - requests.length
  return (
    <section id="requests" className="card">
      <h2 className="text-heading">Your requests</h2>
      {requests.length === 0 ? (
        <NoRequests hasPlan={hasPlan} />
      ) : (
        <ul className="mt-2 divide-y divide-line">
          {requests.map((request) => (
            <Request key={request.id} {...request} />
          ))}
        </ul>
      )}
      {older > 0 && (
        <p className="mt-5 text-muted">This list leaves out {plural(older, 'older request')}.</p>
      )}
    </section>
  )
}

/** The children are other features' panels, shown above the sites. */
export function AccountPage({ overview, children }: { overview: Overview; children?: ReactNode }) {
  const { organization } = overview
  return (
    <FormPage
      trail={['Account']}
      title="Your account"
      lede={
        <>
          Signed in as <Email>{overview.email}</Email>
          {organization && (
            <span className="wrap-anywhere">
              , {organization.role === 'owner' ? 'an owner' : 'a member'} of {organization.name}
            </span>
          )}
        </>
      }
      aside={<SettingsMenu {...overview} />}
    >
      {children}
      <Sites {...overview} />
      <Requests {...overview} />
    </FormPage>
  )
}
