import { enterprise } from '~/content/catalog'
import { PENDING_TITLE } from '~/features/billing/checkout/pending-payment'

export const LANDING_PATH = '/enterprise'
export const CONTACT_PATH = '/enterprise?stage=contact'
export { ENTERPRISE_BILLING_PATH as BILLING_PATH } from '~/features/billing/paths'

export const titles = {
  landing: enterprise.care.title,
  contact: 'Get Started With Enterprise Protection',
  billing: 'Complete Your Subscription',
  order: 'Your Order',
  pending: PENDING_TITLE,
  success: 'Welcome to Enterprise Protection',
}
