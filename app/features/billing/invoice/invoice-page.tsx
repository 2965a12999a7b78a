import { ACCOUNT_CRUMB } from '~/features/accounts/paths'
import { ActionLink, TextLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import { TextAreaField, TextField } from '~/ui/form/inputs'
import { useSiteForm } from '~/ui/form/use-site-form'
import { FormPage } from '~/ui/layout/form-page'
import { PriceSummary } from '../checkout/price-summary'
import { ObstacleNote } from '../orders/obstacle-note'
import type { Offer } from '../orders/obstacle.server'
import { quotePath } from '../paths'
import { invoiceRequestForm } from './forms'

export function InvoicePage({ leadId, lines, covers, shown, obstacle, trialDays, path }: Offer) {
  const form = useSiteForm(invoiceRequestForm)
  const summary = (
    <div className="grid min-w-0 grid-cols-1 gap-2">
      <PriceSummary lines={lines}>
        <span className="wrap-anywhere">{covers}.</span> Any tax is added on the invoice.
        {trialDays > 0 && ' The free trial comes only with payment by card.'}
      </PriceSummary>
      <p className="flex flex-wrap gap-x-6">
        <ActionLink href={quotePath(leadId)}>Print a quote</ActionLink>
        {!obstacle && <ActionLink href={path}>Pay by card instead</ActionLink>}
      </p>
    </div>
  )
  return (
    <FormPage
      form={form}
      trail={[ACCOUNT_CRUMB, 'Invoice']}
      title="Ask for an Invoice"
      lede="For organizations that buy with a purchase order. No card is needed."
      aside={summary}
    >
      {obstacle && !form.problem && <ObstacleNote obstacle={obstacle} />}
      {(!obstacle || form.problem) && (
        <Form form={form} className="card lifted">
          <input type="hidden" name="shown" value={shown} />
          <TextField
            field={form.fields.purchaseOrder}
            label="Purchase order number"
            autoComplete="off"
            spellCheck={false}
          />
          <TextAreaField
            field={form.fields.billTo}
            label="Billing details"
            hint="Your organization’s legal name and address, any tax number, and where to send the invoice"
            rows={5}
          />
          <SubmitButton busyText="Sending...">Request Invoice</SubmitButton>
          <p className="text-small text-muted">
            We contact you within 24-48 hours to agree the billing period and the start. Our{' '}
            <TextLink href="/terms">terms and conditions</TextLink> apply.
          </p>
        </Form>
      )}
    </FormPage>
  )
}
