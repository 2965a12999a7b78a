import { formatPrice } from '~/content/catalog'
import { ownersOf } from '~/features/organizations/organization.server'
import { issueDownloadPath } from '~/features/organizations/site-tokens.server'
import type { Transaction } from '~/platform/db/client.server'
import type { Checkout, Provider } from '~/platform/db/generated/client'
import type { Message } from '~/platform/mail/message'
import { OWNER, queueMail } from '~/platform/mail/outbox.server'
import { absoluteUrl } from '~/platform/settings/settings.server'
import { formatDate } from '~/platform/time'
import { productTitle } from './products'
import { describeReversal } from './reversal/reasons'

type Fact = [label: string, value: string | null]

export type Sale = {
  organizationId: string | null
  leadId: string | null
  product: string
  amountCents: number
  trialEnd?: Date | null
  purchaseOrder?: string | null
}

function saleFacts({ product, amountCents, trialEnd, purchaseOrder }: Sale) {
  const facts: Fact[] = [
    ['Service', productTitle(product)],
    ['Price', `${formatPrice(amountCents)} a month, before tax`],
  ]
  if (trialEnd && trialEnd > new Date()) facts.push(['Trial ends', formatDate(trialEnd)])
  if (purchaseOrder) facts.push(['Purchase order', purchaseOrder])
  return facts
}

/** To each owner of the organization that a sale belongs to. */
async function tellCustomer(
  tx: Transaction,
  sale: Sale,
  write: (userId: string) => Message | Promise<Message>,
) {
  for (const { id, email } of sale.organizationId ? await ownersOf(tx, sale.organizationId) : []) {
    await queueMail(tx, await write(id), { to: email, leadId: sale.leadId ?? undefined })
  }
}

/** A short mail with the sale's facts and a link to the account. */
export const tellCustomerOf = (
  tx: Transaction,
  sale: Sale,
  kind: string,
  subject: string,
  text: string,
) =>
  tellCustomer(tx, sale, () => ({
    kind,
    subject,
    blocks: [
      { facts: saleFacts(sale) },
      text,
      { button: 'Open your account', url: absoluteUrl('/account') },
    ],
  }))

export async function welcome(tx: Transaction, sale: Sale & { provider: Provider }) {
  const account = absoluteUrl('/account')
  // Each owner gets a link of their own, which ends when they leave the team.
  const shortcut = async (userId: string) =>
    sale.leadId
      ? [
          {
            text: 'Does someone with no account here run your site? This link needs no sign-in, and the site that they connect counts toward your plan’s site limit.',
            link: 'Get the audit plugin',
            url: absoluteUrl(await issueDownloadPath(tx, { leadId: sale.leadId, userId })),
          },
        ]
      : []
  await tellCustomer(tx, sale, async (userId) => ({
    kind: 'welcome',
    subject: `Welcome: your ${sale.trialEnd ? 'trial' : 'subscription'} has started`,
    heading: 'Welcome aboard',
    blocks: [
      { facts: saleFacts(sale) },
      ...(sale.trialEnd ? [`The first charge is on ${formatDate(sale.trialEnd)}.`] : []),
      'Add each site in your account, and connect the read-only plugin that you get there. Its scheduled scans and alerts start at once.',
      { button: 'Add your sites', url: absoluteUrl('/account/sites') },
      sale.provider === 'polar'
        ? `Invoices, your card and cancellation are under Manage Billing at ${account}`
        : `Your subscription, your reports and your team are at ${account}`,
      {
        text: 'We will contact you within 24-48 hours, or you can pick a time now.',
        link: 'Schedule your onboarding call',
        url: absoluteUrl('/book'),
      },
      ...(await shortcut(userId)),
    ],
  }))
}

const events = {
  started: ['A subscription has started'],
  differs: [
    'A subscription has started, but not as ordered',
    'The buyer changed the product or its price on Polar’s page. Check that this is what you mean to sell.',
  ],
  doubled: [
    'A customer has two subscriptions',
    'This site cannot tell which is right, as happens after a restore. End the one that they do not want, and refund it if they paid twice.',
  ],
  doubted: [
    'A subscription from before the restore may be unwanted',
    'This site cannot tell what was agreed after its backup was taken, so it has left the subscription alone. If it is unwanted, revoke and refund it in Polar.',
  ],
  reversed: [
    'An unwanted subscription is being canceled and refunded',
    'The buyer has been told. If Polar does not let the site do it, you get a task in the back office.',
  ],
  'refund-needed': [
    'Revoke and refund a subscription in Polar',
    'The buyer has been promised this, and the site could not do it. The task stays in the back office until it is done.',
  ],
  refunded: [
    'A payment has been refunded',
    'A refund does not end a subscription. If it should end, revoke it in Polar.',
  ],
  'payment-failed': [
    'A payment has failed',
    'The subscription runs on until Polar ends it. Unless they have canceled, its owners have been asked to update their card.',
  ],
  changed: ['A customer has changed plan'],
  ended: ['A subscription has ended'],
  adopted: [
    'A subscription was recovered from Polar',
    'This site had no record of its checkout, as happens after a restore. It is back in its customer’s account.',
  ],
  unmatched: [
    'A subscription has no customer here',
    'Polar is charging for it, and no account shows it. Assign it to a customer, or end it in Polar.',
  ],
  'invoice-requested': [
    'A customer has asked for an invoice',
    'They expect to hear from us within 24-48 hours. Send the invoice from your own system, then record the subscription.',
  ],
  'invoice-withdrawn': [
    'A request for an invoice was withdrawn',
    'Cancel the invoice if you have sent it.',
  ],
} satisfies Record<string, [subject: string, advice?: string]>

export async function tellOwner(
  tx: Transaction,
  event: keyof typeof events,
  sale: Sale,
  more: Fact[] = [],
) {
  const [subject, ...advice] = events[event]
  const id = sale.organizationId
  const organization = id ? await tx.organization.findUnique({ where: { id } }) : null
  const [contact] = id ? await ownersOf(tx, id) : []
  const customer: Fact[] = [
    ['Organization', organization?.name ?? 'None'],
    ['Customer', contact?.email ?? null],
  ]
  const message: Message = {
    kind: `owner-subscription-${event}`,
    subject,
    blocks: [
      { facts: [...customer, ...saleFacts(sale), ...more] },
      ...advice,
      ...(contact ? ['A reply goes to the customer.'] : []),
      {
        button: 'Open in the back office',
        url: absoluteUrl(`/admin/customers${id ? `/${id}` : ''}`),
      },
    ],
    replyTo: contact?.email,
  }
  await queueMail(tx, message, {
    to: OWNER,
    leadId: sale.leadId ?? undefined,
    organizationId: id,
    namedUserId: contact?.id,
  })
}

/** To the firm, the organization's owners, and whoever paid, who may have no account any more. */
export async function tellOfReversal(tx: Transaction, checkout: Checkout, payer?: string | null) {
  const what = describeReversal(checkout) ?? ''
  const message: Message = {
    kind: 'subscription-reversed',
    subject: 'We are canceling an unwanted subscription',
    blocks: [
      { facts: saleFacts(checkout) },
      what,
      'There is nothing for you to do, and any other subscription of yours is unchanged. A refund goes back to the card that was charged, and a bank can take 10 business days to show it.',
      { text: 'Did you mean to buy it?', link: 'Contact us', url: absoluteUrl('/contact') },
    ],
  }
  const { organizationId, leadId, subscriptionId } = checkout
  const owners = organizationId ? await ownersOf(tx, organizationId) : []
  for (const to of new Set([...owners.map(({ email }) => email), payer?.toLowerCase()])) {
    if (to) await queueMail(tx, message, { to, leadId: leadId ?? undefined })
  }
  await tellOwner(tx, 'reversed', checkout, [
    ['Polar’s subscription', subscriptionId],
    ['Why', what],
  ])
}

/** About Polar itself, and no one sale. */
export const warnOwner = (tx: Transaction, kind: string, subject: string, text: string) =>
  queueMail(
    tx,
    {
      kind: `owner-polar-${kind}`,
      subject,
      blocks: [text, { button: 'Open the back office', url: absoluteUrl('/admin') }],
    },
    { to: OWNER },
  )
