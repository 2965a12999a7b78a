import { ActionLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { useSite } from '~/ui/shell/site'
import { PrivacyNote } from '../privacy-note'
import { Carried, contactForm, MessageField, SenderFields } from './contact-form'
import { CustomerFields } from './customer-fields'
import type { CustomerForm } from './customer.server'

function OtherWays() {
  const { contactEmail, founder } = useSite()
  return (
    <section className="card bg-transparent">
      <h2 className="text-subheading">Other ways to reach us</h2>
      <p className="mt-2 text-muted">Speak directly with our founder{founder && `, ${founder}`}.</p>
      <ul className="mt-3">
        <li>
          <ActionLink href="/book">Book a Call</ActionLink>
        </li>
        {contactEmail && (
          <li>
            <ActionLink href={`mailto:${contactEmail}`} className="wrap-anywhere">
              {contactEmail}
            </ActionLink>
          </li>
        )}
      </ul>
      <p className="mt-4 border-t border-line pt-5 text-small text-muted">
        Please leave out passwords, patient data and card numbers. If we need access, we will agree
        on a safe way first.
      </p>
    </section>
  )
}

const VISITOR_LEDE =
  'Ask about a plan, a procurement requirement or a site that worries you. We reply within 24-48 hours.'

export function ContactPage({ customer }: { customer: CustomerForm | null }) {
  const { visitor } = useSite()
  const form = useSiteForm(contactForm, {
    name: visitor?.name,
    email: visitor?.email,
    company: customer?.company ?? visitor?.company,
    site: customer?.site,
  })
  return (
    <FormPage
      form={form}
      trail={['Contact']}
      title="Contact Us"
      lede={
        customer
          ? `With your ${customer.planTitle}, we reply within ${customer.responseTime}. Support requests are unlimited.`
          : VISITOR_LEDE
      }
      aside={<OtherWays />}
    >
      <Form form={form} className="card lifted">
        {customer ? (
          <CustomerFields form={form} sites={customer.sites} />
        ) : (
          <>
            <SenderFields form={form} />
            <MessageField form={form} />
          </>
        )}
        {/* A customer's session has ended, and their form has come back with an error. */}
        {!visitor && <Carried fields={[form.fields.site, form.fields.urgent]} />}
        <SubmitButton busyText="Sending...">Send Message</SubmitButton>
        <PrivacyNote />
      </Form>
    </FormPage>
  )
}
