import { formatPrice } from '~/content/catalog'
import type { MailBlock, Message } from '~/platform/mail/message'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { formatDate } from '~/platform/time'
import { productTitle } from '../products'

type Sale = { product: string; amountCents: number; trialEnd?: Date | null }

const saleFacts = ({ product, amountCents, trialEnd }: Sale): [string, string | null][] => [
  ['Service', productTitle(product)],
  ['Price', `${formatPrice(amountCents)} a month`],
  ...(trialEnd ? [['First charge', formatDate(trialEnd)] satisfies [string, string]] : []),
]

export const welcomeMail = (sale: Sale, pluginButton: MailBlock): Message => ({
  kind: 'welcome',
  subject: `Welcome: your ${sale.trialEnd ? 'trial' : 'subscription'} has started`,
  heading: 'Welcome aboard',
  blocks: [
    { facts: saleFacts(sale) },
    'We will contact you within 24-48 hours. For a head start, install our read-only audit plugin and book your onboarding call.',
    pluginButton,
    { button: 'Schedule your onboarding call', url: absoluteUrl('/book') },
    `Invoices, your card and cancellation are under Manage Billing at ${absoluteUrl('/account')}`,
  ],
})

export const ownerMail = (event: 'started' | 'ended', sale: Sale, email: string): Message => ({
  kind: `owner-subscription-${event}`,
  subject: `A subscription has ${event}`,
  heading: `A subscription has ${event}`,
  blocks: [{ facts: [['Customer', email], ...saleFacts(sale)] }, 'A reply goes to the customer.'],
  replyTo: email,
})
