import type { Practices } from './practices'

/** Another organization that receives data. `role` follows its name in a sentence. */
export type Provider = { name: string; role: string; receives: string }

export const postmark: Provider = {
  name: 'Postmark',
  role: 'delivers our email',
  receives:
    'your email address and each message, including the copy of your request that goes to our own inbox',
}

export const polar: Provider = {
  name: 'Polar',
  role: 'takes our card payments, on its own pages and under its own privacy policy',
  receives:
    'your account’s email address, the product and its price, and the identifiers of your organization, your account and your order',
}

export const CARD_DETAILS = 'Your card and its billing address go to Polar alone.'

export const wordpressOrg: Provider = {
  name: 'wordpress.org',
  role: 'gives the plugin checksums and release details during a scan',
  receives:
    'your versions of WordPress, plugins and themes, straight from your site, as it does in an update check',
}

export const calendar = (host: string): Provider => ({
  name: host,
  role: 'runs the calendar on our booking page',
  receives:
    'your network address when that page loads it, and your name and email address if you have given them to us',
})

/** It goes unnamed, because its URL is a secret. */
export const notificationService: Provider = {
  name: 'Our team’s chat or workflow service',
  role: 'tells our staff of new requests, reports, alerts and orders',
  receives:
    'the details that go to our own inbox, such as your name, email address, website and message, and keeps its copy under its own rules',
}

export const providers = ({ calendarHost, postsNotifications }: Practices): Provider[] => [
  postmark,
  ...(postsNotifications ? [notificationService] : []),
  polar,
  wordpressOrg,
  ...(calendarHost ? [calendar(calendarHost)] : []),
]

export const describeProvider = ({ name, role, receives }: Provider) =>
  `${name} ${role}. It receives ${receives}.`
