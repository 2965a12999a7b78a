// Two members of staff may have one customer's renewal form open.
import { formatPrice } from '~/content/catalog'
import type { Terms } from '~/features/billing/invoice/invoiced-subscription.server'
import { productTitle } from '~/features/billing/products'
import { FormError } from '~/platform/forms/form-error'
import { errorNotice } from '~/platform/http/notice'
import { formatDate } from '~/platform/time'
import { customerPath } from '../paths'

type Part = { field: string; label: string; key: keyof Terms; text: (terms: Terms) => string }

const parts: Part[] = [
  { field: 'product', label: 'plan', key: 'product', text: (t) => productTitle(t.product) },
  { field: 'price', label: 'price', key: 'amountCents', text: (t) => formatPrice(t.amountCents) },
  {
    field: 'purchaseOrder',
    label: 'purchase order',
    key: 'purchaseOrder',
    text: (t) => t.purchaseOrder ?? 'none',
  },
  {
    field: 'renewsOn',
    label: 'renewal date',
    key: 'currentPeriodEnd',
    text: (t) => formatDate(t.currentPeriodEnd),
  },
]

/** For the form's hidden field. */
export const shownTerms = (terms: Terms) =>
  String(new URLSearchParams(parts.map(({ field, text }) => [field, text(terms)])))

/**
 * Keeps what a colleague has changed since the page was shown, and names it in `kept`. If both
 * changed the same thing, it sends the form back.
 */
export function mergeTerms(organizationId: string, shown: string, typed: Terms, present: Terms) {
  const before = new URLSearchParams(shown)
  const theirs = parts.filter(
    ({ field, text }) =>
      before.has(field) && text(present) !== before.get(field) && text(present) !== text(typed),
  )
  const change = ({ label, text }: Part) => `the ${label} to ${text(present)}`
  const clashes = theirs.filter(({ field, text }) => text(typed) !== before.get(field))
  if (clashes.length > 0) {
    const text = 'Nothing was saved, and what you typed is still here.'
    throw new FormError({
      status: 409,
      fields: Object.fromEntries(
        clashes.map((part) => [part.field, `A colleague has changed ${change(part)}`]),
      ),
      notice: errorNotice('A colleague has changed this subscription', text, [
        { label: 'Start again from their terms', href: customerPath(organizationId) },
      ]),
    })
  }
  const terms = { ...typed, ...Object.fromEntries(theirs.map(({ key }) => [key, present[key]])) }
  return { terms, kept: theirs.map(change) }
}
