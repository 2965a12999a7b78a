import { PrimaryLink, SecondaryLink } from '~/ui/elements/links'
import { DeadEndPage, FormPage } from '~/ui/layout/form-page'
import { InstallSteps, PluginDownload, type PluginOffer } from './plugin-download'

const trail = [{ label: 'Audit', href: '/audit' }, 'Plugin'] as const

type Props = {
  offer: PluginOffer | null
  /** Set if the link is a site's own, and not a request's. */
  siteName: string | null
  staysConnected: boolean
}

export function DownloadPage({ offer, siteName, staysConnected }: Props) {
  return (
    <FormPage
      trail={siteName ? ['Plugin'] : [...trail]}
      title="Install the audit plugin"
      lede={
        <span className="wrap-anywhere">
          {siteName && `This download is for ${siteName} alone. `}
          It only reads, and sends nothing until you agree.
        </span>
      }
      width="medium"
    >
      <section className="card lifted grid grid-cols-1 gap-7">
        <h2 className="text-heading">Your download</h2>
        <PluginDownload offer={offer} label="Download Audit Plugin" isForSite={Boolean(siteName)} />
        <InstallSteps staysConnected={staysConnected} />
      </section>
    </FormPage>
  )
}

export function DownloadExpiredPage() {
  return (
    <DeadEndPage
      trail={[...trail]}
      title="This download link no longer works"
      lede="It has expired or been withdrawn, or part of it is missing. A new request takes under a minute, and customers get a new link on the site’s page in their account."
    >
      <PrimaryLink href="/audit">Request a new audit</PrimaryLink>
      <SecondaryLink href="/account/sites">Go to your sites</SecondaryLink>
    </DeadEndPage>
  )
}
