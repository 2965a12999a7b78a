import {
  InstallSteps,
  PluginDownload,
  type PluginOffer,
} from '~/features/care/plugin/plugin-download'
import { Callout } from '~/ui/elements/callout'
import { FormPage } from '~/ui/layout/form-page'
import { Included } from './included'

export function ReceivedPage({ email, offer }: { email: string; offer: PluginOffer | null }) {
  return (
    <FormPage
      trail={['Audit']}
      title="Compliance & Accessibility Audit"
      isStep
      aside={<Included />}
    >
      <section id="download" className="card lifted grid grid-cols-1 gap-7">
        <h2 className="text-heading">Request Received!</h2>
        <PluginDownload offer={offer} label="Download Audit Plugin" />
        <InstallSteps />
        <Callout title="What happens next?">
          We will contact you at <strong className="text-ink">{email}</strong> within 24-48 hours
          with our recommendations and an invitation to a consultation with our founder.
        </Callout>
      </section>
      <p>
        <a href="/audit" className="link-action">
          Request an audit for another site
        </a>
      </p>
    </FormPage>
  )
}
