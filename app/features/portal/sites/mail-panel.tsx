import { ArrowRight } from 'lucide-react'
import { SITES_PATH } from '~/features/care/paths'
import { PostButton } from '~/ui/form/post-button'
import type { Sites } from './load-sites.server'

export function MailPanel({
  plan,
  role,
  wantsAlerts,
}: Pick<Sites, 'plan' | 'role' | 'wantsAlerts'>) {
  const isOn = role === 'owner' || wantsAlerts
  return (
    <section id="alerts" className="card grid grid-cols-1 gap-3 bg-transparent sm:p-6">
      <h2 className="flex flex-wrap items-center justify-between gap-x-3 text-subheading">
        Your alerts{' '}
        <span className={`badge ${isOn ? 'text-success' : 'text-warning'}`}>
          {isOn ? 'On' : 'Off'}
        </span>
      </h2>
      <p className="text-small text-muted">
        One email for a new critical or high finding, its fix, a newly disclosed flaw or a site gone
        silent{plan && ', and a summary each month'}.
        {role === 'owner' && ' Owners always get them, and each member chooses.'}
        {!plan && ' Monthly summaries come with a plan.'}
      </p>
      {role === 'member' && (
        <PostButton action={SITES_PATH} name="alerts" value={isOn ? 'off' : 'on'}>
          Turn My Alerts {isOn ? 'Off' : 'On'}
        </PostButton>
      )}
      <p className="-mb-2 border-t border-line pt-2">
        <a href="/account/summaries" className="link-action">
          Monthly summaries
          <ArrowRight />
        </a>
      </p>
    </section>
  )
}
