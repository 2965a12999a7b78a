import { FREE_TRIAL_DAYS } from '~/content/catalog'
import { InstallSteps } from '~/features/care/plugin/install-steps'
import { PluginDownload } from '~/features/care/plugin/plugin-download'
import type { Sites } from './load-sites.server'

export function TrialPanel({ website, requested, offer }: NonNullable<Sites['trial']>) {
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
