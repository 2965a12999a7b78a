import { PENDING_TITLE } from '~/features/billing/checkout/pending-payment'

export const CONTACT_PATH = '/enterprise?stage=contact'
export const BILLING_PATH = '/enterprise?stage=billing'

export const successPath = (checkoutId: string) =>
  `/enterprise?stage=success&checkout_id=${checkoutId}`

export const titles = {
  landing: 'Enterprise WordPress Care',
  contact: 'Get Started With Enterprise Protection',
  billing: 'Complete Your Subscription',
  pending: PENDING_TITLE,
  success: 'Welcome to Enterprise Protection',
}
