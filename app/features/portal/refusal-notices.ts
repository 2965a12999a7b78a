import type { Refusal } from '~/features/care/manage-sites.server'
import type { Notice } from '~/platform/http/notice'

export const refusalNotices: Record<Refusal, Notice> = {
  no_plan: {
    tone: 'error',
    title: 'No plan is running',
    text: 'A site is added to a plan, and your organization has none. A free audit needs no plan.',
    links: [
      { label: 'See the plans', href: '/plans' },
      { label: 'Get a free audit', href: '/audit' },
    ],
  },
  full: {
    tone: 'error',
    title: 'Your plan is full',
    text: 'All of its places are taken. An owner can remove a site, on that site’s page, or ask us for a larger plan.',
    links: [{ label: 'Contact us about your plan', href: '/contact' }],
  },
}
