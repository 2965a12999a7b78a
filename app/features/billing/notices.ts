import { signInLink, signUpPath } from '~/features/accounts/paths'
import { errorNotice, infoNotice, successNotice, type Notice } from '~/platform/http/notice'

export const contactUs = { label: 'Contact us about your order', href: '/contact' }

export const checkoutError = errorNotice(
  'Checkout Error',
  'Failed to initialize checkout. Please try again.',
)

export const notSignedIn = (returnTo: string): Notice => ({
  ...checkoutError,
  text: `${checkoutError.text} You need to be signed in first. Your details are kept.`,
  links: [signInLink(returnTo), { label: 'Create an account', href: signUpPath(returnTo) }],
})

export const INVOICE_REQUESTED =
  'We will contact you within 24-48 hours with your invoice. Nothing has been charged.'

export const notices = {
  orderChanged: infoNotice(
    'Your order has changed',
    'The order or its price is no longer what that page showed, so we did not start the checkout. Please check it again.',
  ),
  notPaid: infoNotice(
    'Checkout not completed',
    'The checkout was left unfinished, or the card was declined. Nothing has been charged, and you can try again.',
  ),
  tooManyOpen: errorNotice(
    'Too many checkouts are open',
    'Your organization has opened many in the last day. Pay one of those, ask for an invoice, or try again tomorrow.',
    [contactUs],
  ),
  unknownCheckout: errorNotice(
    'Checkout not found',
    'Your organization has no such checkout, or you are not one of its owners. If you paid from another account, sign in to that one.',
  ),
  planStarted: successNotice(
    'Your plan has started',
    'Thank you. Add your sites now to start their scans. We will contact you within 24-48 hours.',
    [{ label: 'Add your sites', href: '/account/sites' }],
  ),
  portalDown: errorNotice(
    'Billing portal unavailable',
    'We could not open it just now. Your subscription is unchanged. Please try again.',
    [contactUs],
  ),
  portalShared: infoNotice(
    'The billing portal cannot be opened from here',
    'Polar keeps this subscription together with another organization’s, because both used the same email address. Contact us to cancel it, change your card or get an invoice.',
    [contactUs],
  ),
  invoiceRequested: successNotice('Invoice requested', INVOICE_REQUESTED),
  withdrawn: successNotice('Withdrawn', 'Nothing will be charged for it.'),
  portalElsewhere: infoNotice(
    'Billed to another email address',
    'Polar holds this subscription under an address that is not one of your owners’. The link in the receipt that Polar sent there opens the billing portal.',
    [contactUs],
  ),
}
