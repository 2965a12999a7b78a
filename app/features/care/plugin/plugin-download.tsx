import { Download } from 'lucide-react'

export type PluginOffer = { href: string; code: string }

const GENERIC_ZIP = '/downloads/audit-plugin.zip'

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
      <a
        href={offer?.href ?? GENERIC_ZIP}
        target={inNewTab ? '_blank' : undefined}
        rel="noreferrer"
        className="btn btn-primary"
      >
        <Download />
        {label}
        {inNewTab && <span className="sr-only"> (opens in a new tab)</span>}
      </a>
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
