import { FormPage } from '~/ui/layout/form-page'
import { InstallSteps } from './install-steps'
import { PluginDownload, type PluginOffer } from './plugin-download'

const trail = [{ label: 'Audit', href: '/audit' }, 'Plugin'] as const

export function DownloadPage({ offer }: { offer: PluginOffer | null }) {
  return (
    <FormPage
      trail={[...trail]}
      title="Install the audit plugin"
      lede="It only reads, and sends nothing until you agree."
      width="medium"
    >
      <section className="card lifted grid grid-cols-1 gap-7">
        <h2 className="text-heading">Your download</h2>
        <PluginDownload offer={offer} label="Download Audit Plugin" />
        <InstallSteps />
      </section>
    </FormPage>
  )
}

export function DownloadExpiredPage() {
  return (
    <FormPage
      trail={[...trail]}
      title="This download link no longer works"
      lede="It has expired or been withdrawn, or part of it is missing. A new request takes under a minute."
      width="medium"
    >
      <p>
        <a href="/audit" className="btn btn-primary">
          Request a new audit
        </a>
      </p>
    </FormPage>
  )
}
