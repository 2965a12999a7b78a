import { defineForm, type Answers } from '~/platform/forms/definition'
import { field, requiredText } from '~/platform/forms/fields'

export const PURCHASE_ORDER = { label: 'Purchase order number', max: 60 }

export const invoiceRequestForm = defineForm({
  id: 'invoice',
  fields: {
    purchaseOrder: requiredText({
      ...PURCHASE_ORDER,
      message: 'Please enter your purchase order number',
    }),
    billTo: requiredText({
      label: 'Billing details',
      max: 1000,
      multiline: true,
      message: 'Please say who the invoice is for',
    }),
    shown: field(String),
  },
  failure: { title: 'Request not sent', text: 'Your details are still here: please try again.' },
})

export type InvoiceDetails = Answers<typeof invoiceRequestForm>
