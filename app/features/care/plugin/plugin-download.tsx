import { Download } from 'lucide-react'
import { PrimaryLink, TextLink } from '~/ui/elements/links'
import { StepList } from '~/ui/elements/lists'
import { PLUGIN_PATH } from '../paths'

export type PluginOffer = { href: string; code: string }

type Props = {
  /** From `offerPlugin`. */
  offer: PluginOffer | null
  label: string
  inNewTab?: boolean
  /** The offer is for a site in an account, and not for a request. */
  isForSite?: boolean
}

/** The download button, with the pairing code beside it. */
export function PluginDownload({ offer, label, inNewTab, isForSite }: Props) {
  return (
    <div className="grid grid-cols-1 gap-3">
      <PrimaryLink
        href={offer?.href ?? PLUGIN_PATH}
        target={inNewTab ? '_blank' : undefined}
        rel="noreferrer"
      >
        <Download />
        {label}
        {inNewTab && <span className="sr-only"> (opens in a new tab)</span>}
      </PrimaryLink>
      {offer ? (
        <p className="text-small text-muted">
          {isForSite
            ? 'This zip is paired to the site. If the plugin is already installed, or asks for a pairing code, enter:'
            : 'This zip is paired to your request. If the plugin ever asks for a pairing code, enter:'}
          <code data-pairing-code className="mt-1 block font-mono break-all text-ink select-all">
            {offer.code}
          </code>
        </p>
      ) : (
        <p className="text-small text-muted">
          This zip asks for a pairing code.{' '}
          {isForSite
            ? 'We could not make one just now: open this page again in an hour.'
            : 'The link in your confirmation email leads to one, and to a zip that needs none.'}
        </p>
      )}
    </div>
  )
}

const steps = [
  'Download the plugin with the button above, and leave it zipped.',
  'Log in to your WordPress admin.',
  'Go to Plugins > Add New. Recent versions call it Add Plugin.',
  'Select Upload Plugin.',
  'Choose the zip file and select Install Now.',
  'Select Activate Plugin. The audit screen opens.',
]

const SCAN_ONCE =
  'Read what is collected and select “Agree, scan and send”. We email your report within minutes, and then contact you.'

const STAY_CONNECTED =
  'Select “Set up scheduled scans”, read what is sent and kept, and select “Agree and stay connected”. The first scan follows.'

export function InstallSteps({ staysConnected }: { staysConnected?: boolean }) {
  return (
    <div>
      <h3 className="mb-4 text-subheading">Installation steps</h3>
      <StepList steps={[...steps, staysConnected ? STAY_CONNECTED : SCAN_ONCE]} />
      <div className="mt-5 space-y-2 border-t border-line pt-5 text-small text-muted">
        <p>
          <strong className="text-ink">Got a folder instead of a zip?</strong> Safari unpacks
          downloads. Right-click the care-audit folder, choose Compress, and upload that zip.
        </p>
        <p>
          <strong className="text-ink">Does a firewall stop the site calling out?</strong> Select
          “Save as a file” in the plugin, then{' '}
          <TextLink href="/audit/upload">upload the scan</TextLink>.
        </p>
      </div>
    </div>
  )
}
