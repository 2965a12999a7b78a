import * as z from 'zod/mini'
import { defineForm } from '~/platform/forms/definition'
import { field } from '~/platform/forms/fields'
import { checkoutError } from '../notices'

export const purchaseForm = defineForm({
  id: 'purchase',
  schema: z.object({ shown: field(String) }),
  failure: checkoutError,
})

/** Names what a page showed. It is only ever compared: the server alone sets the amount. */
export const asShown = ({ leadId, cents }: { leadId: string; cents: number }) =>
  `${leadId}:${cents}`
