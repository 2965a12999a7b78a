import { CalendarDays } from 'lucide-react'
import { FREE_TRIAL_DAYS } from '~/content/catalog'
import {
  InstallSteps,
  PluginDownload,
  type PluginOffer,
} from '~/features/care/plugin/plugin-download'
import { ActionLink, SecondaryLink, TextLink } from '~/ui/elements/links'
import { FormPage } from '~/ui/layout/form-page'

export function SuccessPage({ email, offer }: { email: string | null; offer: PluginOffer | null }) {
  return (
    <FormPage
      trail={[{ label: 'Free Trial', href: '/free-trial' }, 'Next steps']}
      title={email ? 'Your free trial request is in' : 'Next steps for your free trial'}
      width="medium"
      isStep
      lede={
        email ? (
          <>
            We will contact you at <strong className="wrap-anywhere text-ink">{email}</strong>{' '}
            within 24-48 hours. You need not wait for us to begin.
          </>
        ) : (
          <>
            If you have asked for a trial, your confirmation email has the details. If not,{' '}
            <TextLink href="/free-trial?stage=contact">request your free trial</TextLink> first.
          </>
        )
      }
    >
      <section className="card">
        <h2 className="text-subheading">1. Install the audit plugin</h2>
        <p className="mt-2 mb-5 text-muted">
          It only reads, and sends nothing until you agree. Your {FREE_TRIAL_DAYS} days of daily
          scans start when it connects, and stop by themselves.
        </p>
        <div className="grid grid-cols-1 gap-7">
          <PluginDownload offer={offer} label="Download Plugin" inNewTab />
          <InstallSteps staysConnected />
        </div>
      </section>
      <section className="card">
        <h2 className="text-subheading">2. Talk it through</h2>
        <p className="mt-2 mb-5 text-muted">Thirty minutes on your report and your priorities.</p>
        <SecondaryLink href="/book">
          <CalendarDays />
          Schedule Free Consultation
        </SecondaryLink>
      </section>
      <p>
        <ActionLink href="/">Return to Homepage</ActionLink>
      </p>
    </FormPage>
  )
}
