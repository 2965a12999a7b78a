import { PURCHASE_ORDER } from '~/features/billing/invoice/forms'
import { productNames } from '~/features/billing/products'
import { cleanLine } from '~/platform/forms/clean'
import { defineForm } from '~/platform/forms/definition'
import { choiceField, field, optionalText, refuse } from '~/platform/forms/fields'
import { DAY, fromNow, isDay } from '~/platform/time'

const MAX_YEARS = 5

/** In cents. A comma must group thousands, so that "1500,50" is not read as 150,050. */
const priceField = field((typed) => {
  const [, dollars, cents = '0'] =
    /^\$? ?(\d{1,6}|\d{1,3},\d{3})(?:\.(\d\d?))?$/.exec(cleanLine(typed)) ?? []
  const amount = dollars && Number(dollars.replace(',', '')) * 100 + Number(cents.padEnd(2, '0'))
  return amount || refuse('Enter the monthly price in dollars, such as 1500 or 1,500.00')
})

/** The last moment of the day, in UTC. */
const renewalField = field((typed) => {
  const day = cleanLine(typed)
  if (!isDay(day)) refuse('Enter the renewal date, such as 2027-12-31')
  const end = new Date(Date.parse(day) + DAY - 1)
  if (end < new Date()) refuse('The renewal date must not be in the past')
  if (end > fromNow(MAX_YEARS * 366 * DAY))
    refuse(`The renewal date must be within ${MAX_YEARS} years`)
  return end
})

export const termsLabels = {
  price: 'Monthly price (USD)',
  purchaseOrder: PURCHASE_ORDER.label,
  renewsOn: 'Due for renewal on',
}

export const termsForm = defineForm({
  id: 'terms',
  fields: {
    change: choiceField(['record', 'renew'], 'Reload the page and try again'),
    product: choiceField(productNames, 'Choose a plan'),
    price: priceField,
    purchaseOrder: optionalText(PURCHASE_ORDER),
    renewsOn: renewalField,
    /** The terms that the page showed, so that saving does not undo a colleague's change. */
    shown: field(String),
  },
  kept: termsLabels,
  failure: { title: 'Not saved', text: 'What you typed is still here: please try again.' },
})
