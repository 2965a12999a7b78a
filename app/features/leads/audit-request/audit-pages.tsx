import { Accessibility, ArrowRight, Bug, CalendarCheck, ShieldCheck } from 'lucide-react'
import {
  InstallSteps,
  PluginDownload,
  type PluginOffer,
} from '~/features/care/plugin/plugin-download'
import { firm } from '~/platform/firm'
import { Callout } from '~/ui/elements/callout'
import { ActionLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { useSite } from '~/ui/shell/site'
import { PrivacyNote } from '../privacy-note'
import { AuditFields, auditForm } from './audit-form'

const included = [
  {
    icon: <ShieldCheck />,
    title: 'Security posture review',
    text: 'Versions, hardening and anything left exposed.',
  },
  {
    icon: <Bug />,
    title: 'Vulnerability and malware screening',
    text: 'Known flaws in what you run, and files that should not be there.',
  },
  {
    icon: <Accessibility />,
    title: 'Accessibility snapshot against WCAG 2.2',
    text: 'Automated checks on a sample of your public pages.',
  },
  {
    icon: <CalendarCheck />,
    title: 'Remediation plan and timeline',
    text: 'What to fix in 24 hours, this week and this month.',
  },
]

function Included() {
  return (
    <section className="card bg-transparent">
      <h2 className="text-subheading">{"What's included"}</h2>
      <ul className="mt-6 space-y-6">
        {included.map(({ icon, title, text }) => (
          <li key={title} className="flex gap-4">
            <span className="icon-tile">{icon}</span>
            <div className="min-w-0">
              <h3 className="leading-snug font-semibold">{title}</h3>
              <p className="mt-1 text-small text-muted">{text}</p>
            </div>
          </li>
        ))}
      </ul>
      <p className="mt-6 border-t border-line pt-3">
        <ActionLink href="/audit/sample-report">
          See a sample report
          <ArrowRight />
        </ActionLink>
      </p>
    </section>
  )
}

export function QuizPage() {
  const { visitor } = useSite()
  const form = useSiteForm(auditForm, {
    name: visitor?.name,
    company: visitor?.company,
    email: visitor?.email,
    website_url: visitor?.website,
    uses_wordpress: true,
    opted_in: firm.optInStartsTicked,
  })
  return (
    <FormPage
      form={form}
      trail={['Audit']}
      title="Compliance & Accessibility Audit"
      lede="Tell us about your site, run our read-only plugin, and get a free security and accessibility report with a consultation."
      aside={<Included />}
    >
      <section className="card lifted">
        <h2 className="text-heading">Pre-qualification Quiz</h2>
        <p className="mt-1 mb-7 text-muted">It takes under 60 seconds.</p>
        <Form form={form}>
          <AuditFields form={form} />
          <SubmitButton busyText="Submitting...">Request Free Audit</SubmitButton>
          <PrivacyNote />
        </Form>
      </section>
    </FormPage>
  )
}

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
        <ActionLink href="/audit">Request an audit for another site</ActionLink>
      </p>
    </FormPage>
  )
}
