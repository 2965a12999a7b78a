import { signInLink, signUpPath } from '~/features/accounts/paths'
import type { Notice } from '~/platform/http/notice'

export const contactUs = { label: 'Contact us about your order', href: '/contact' }

export const checkoutError = {
  tone: 'error',
  title: 'Checkout Error',
  text: 'Failed to initialize checkout. Please try again.',
} satisfies Notice

export const notSignedIn = (returnTo: string): Notice => ({
  ...checkoutError,
  text: `${checkoutError.text} You need to be signed in first. Your details are kept.`,
  links: [signInLink(returnTo), { label: 'Create an account', href: signUpPath(returnTo) }],
})

export const notices = {
  orderChanged: {
    tone: 'info',
    title: 'Your order has changed',
    text: 'The order or its price is no longer what that page showed, so we did not start the checkout. Please check it again.',
  },
  notPaid: {
    tone: 'info',
    title: 'Checkout not completed',
    text: 'The checkout was left unfinished, or the card was declined. Nothing has been charged, and you can try again.',
  },
  tooManyOpen: {
    tone: 'error',
    title: 'Too many checkouts are open',
    text: 'Your organization has opened many in the last day. Pay one of those, ask for an invoice, or try again tomorrow.',
    links: [contactUs],
  },
  unknownCheckout: {
    tone: 'error',
    title: 'Checkout not found',
    text: 'Your organization has no such checkout, or you are not one of its owners. If you paid from another account, sign in to that one.',
  },
  planStarted: {
    tone: 'success',
    title: 'Your plan has started',
    text: 'Thank you. Add your sites now to start their scans. We will contact you within 24-48 hours.',
    links: [{ label: 'Add your sites', href: '/account/sites' }],
  },
  portalDown: {
    tone: 'error',
    title: 'Billing portal unavailable',
    text: 'We could not open it just now. Your subscription is unchanged. Please try again.',
    links: [contactUs],
  },
  portalShared: {
    tone: 'info',
    title: 'The billing portal cannot be opened from here',
    text: 'Polar keeps this subscription together with another organization’s, because both used the same email address. Contact us to cancel it, change your card or get an invoice.',
    links: [contactUs],
  },
  invoiceRequested: {
    tone: 'success',
    title: 'Invoice requested',
    text: 'We will contact you within 24-48 hours with your invoice. Nothing has been charged.',
  },
  withdrawn: { tone: 'success', title: 'Withdrawn', text: 'Nothing will be charged for it.' },
  portalElsewhere: {
    tone: 'info',
    title: 'Billed to another email address',
    text: 'Polar holds this subscription under an address that is not one of your owners’. The link in the receipt that Polar sent there opens the billing portal.',
    links: [contactUs],
  },
} satisfies Record<string, Notice>
