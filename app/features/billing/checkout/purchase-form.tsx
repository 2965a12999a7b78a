import { LockKeyhole } from 'lucide-react'
import { defineForm } from '~/platform/forms/definition'
import { field } from '~/platform/forms/fields'
import { ActionLink, TextLink } from '~/ui/elements/links'
import { Form, SubmitButton } from '~/ui/form/form'
import type { SiteForm } from '~/ui/form/use-site-form'
import { checkoutError } from '../notices'
import { invoicePath, quotePath } from '../paths'

export const purchaseForm = defineForm({
  id: 'purchase',
  fields: { shown: field(String) },
  failure: checkoutError,
})

type Props = { form: SiteForm; leadId: string; shown: string }

export function PurchaseButton({ form, leadId, shown }: Props) {
  return (
    <>
      <Form form={form}>
        <input type="hidden" name="shown" value={shown} />
        <SubmitButton busyText="Preparing Checkout...">
          <LockKeyhole />
          Complete Purchase
        </SubmitButton>
        <p className="text-small text-muted">
          You pay on the secure page of Polar, our payment provider, which adds any sales tax and
          shows it before you agree. That page needs JavaScript. To order another way,{' '}
          <TextLink href="/contact">contact us</TextLink>. Our{' '}
          <TextLink href="/terms">terms and conditions</TextLink> apply.
        </p>
      </Form>
      <div className="border-t border-line pt-5">
        <p className="font-semibold">Buying with a purchase order?</p>
        <p className="flex flex-wrap gap-x-6">
          <ActionLink href={quotePath(leadId)}>Print a quote</ActionLink>
          <ActionLink href={invoicePath(leadId)}>Ask for an invoice</ActionLink>
        </p>
      </div>
    </>
  )
}
