import { ArrowRight, Globe } from 'lucide-react'
import { FREE_TRIAL_DAYS } from '~/content/catalog'
import { ACCOUNT_CRUMB } from '~/features/accounts/paths'
import { SITES_PATH } from '~/features/care/paths'
import { InstallSteps, PluginDownload } from '~/features/care/plugin/plugin-download'
import { plural } from '~/platform/text'
import { ActionLink } from '~/ui/elements/links'
import { StepList } from '~/ui/elements/lists'
import { PostButton } from '~/ui/form/post-button'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { addSiteForm } from '../forms'
import { SiteList } from '../site-list'
import type { SiteRow } from '../site-rows.server'
import type { Sites } from './load-sites.server'
import { PlanPanel } from './plan-panel'

function MailPanel({ plan, role, wantsAlerts }: Pick<Sites, 'plan' | 'role' | 'wantsAlerts'>) {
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
        <ActionLink href="/account/summaries">
          Monthly summaries
          <ArrowRight />
        </ActionLink>
      </p>
    </section>
  )
}

function TrialPanel({ website, requested, offer }: NonNullable<Sites['trial']>) {
  return (
    <section id="trial" className="card grid grid-cols-1 gap-6">
      <div>
        <h2 className="text-heading">Start your free trial</h2>
        <p className="mt-2 wrap-anywhere text-muted">
          It was requested on {requested}
          {website && ` for ${website}`}. Its {FREE_TRIAL_DAYS} days of daily scans start when you
          connect the plugin, and the site then appears here.
        </p>
      </div>
      <PluginDownload offer={offer} label="Download Plugin" />
      <InstallSteps staysConnected />
    </section>
  )
}

function Group({ title, rows }: { title: string; rows: SiteRow[] }) {
  if (rows.length === 0) return null
  return (
    <section>
      <h2 className="eyebrow mb-3">{title}</h2>
      <SiteList sites={rows} isDetailed />
    </section>
  )
}

function NoSites({ plan }: Pick<Sites, 'plan'>) {
  const steps = [
    plan ? 'Add the site by its address.' : 'Choose a plan, and add the site by its address.',
    'Install the read-only plugin that its page gives you, and agree in wp-admin to stay connected.',
    `The site scans itself at once, and then ${plan?.scans ?? 'on your plan’s schedule'}. We email you when something urgent turns up.`,
  ]
  return (
    <section className="card">
      <span className="icon-tile">
        <Globe />
      </span>
      <h2 className="mt-4 text-heading">No sites yet</h2>
      <p className="mt-2 mb-6 text-muted">It takes three steps to put one under care.</p>
      <StepList steps={steps} />
    </section>
  )
}

function ledeOf(rows: SiteRow[]) {
  const inCare = rows.filter(({ isInCare }) => isInCare)
  const urgent = inCare.filter(({ urgent }) => urgent.critical + urgent.high > 0).length
  if (urgent === 0) return 'Each site’s grade, findings and scans, with the worst first.'
  return `${urgent} of ${plural(inCare.length, 'site')} under care ${urgent === 1 ? 'has' : 'have'} urgent findings. The worst is first.`
}

export function SitesPage({ rows, count, plan, hasRoom, trial, role, wantsAlerts }: Sites) {
  const form = useSiteForm(addSiteForm)
  const inCare = rows.filter(({ isInCare }) => isInCare)
  return (
    <FormPage
      form={form}
      trail={[ACCOUNT_CRUMB, 'Sites']}
      title="Your sites"
      lede={ledeOf(rows)}
      aside={
        <div className="grid min-w-0 grid-cols-1 gap-6">
          <PlanPanel plan={plan} hasRoom={hasRoom} form={form} />
          {role && <MailPanel plan={plan} role={role} wantsAlerts={wantsAlerts} />}
        </div>
      }
    >
      {count === 0 && !trial && <NoSites plan={plan} />}
      <Group title="Under care" rows={inCare} />
      {trial && <TrialPanel {...trial} />}
      <Group title="Without scheduled scans" rows={rows.slice(inCare.length)} />
      {count > rows.length && (
        <p className="text-muted">
          This list leaves out {plural(count - rows.length, 'less urgent site')}.
        </p>
      )}
    </FormPage>
  )
}
