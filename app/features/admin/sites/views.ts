import type { RankedSite } from '~/features/portal/rank-sites.server'

type Definition = { label: string; has: (site: RankedSite) => boolean; whenEmpty: string }

export const siteViews = {
  urgent: {
    label: 'Urgent findings',
    has: ({ isInCare, critical, high }) => isInCare && critical + high > 0,
    whenEmpty: 'No site under care has an urgent finding that is not expected.',
  },
  silent: {
    label: 'Silent',
    has: ({ state }) => state === 'silent',
    whenEmpty: 'No site has gone silent.',
  },
  unconnected: {
    label: 'Not connected',
    has: ({ state }) => state === 'waiting' || state === 'disconnected',
    whenEmpty: 'No site under care is waiting for its plugin.',
  },
  uncovered: {
    label: 'No care',
    has: ({ isInCare }) => !isInCare,
    whenEmpty: 'No site is without care.',
  },
} satisfies Record<string, Definition>

export const views = Object.keys(siteViews) as (keyof typeof siteViews)[]
