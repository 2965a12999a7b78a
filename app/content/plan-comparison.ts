import { formatPrice, planList } from './catalog'

/** One value for each plan, in the catalog's order. True and false read as included or not. */
export const planComparison: [feature: string, values: (string | boolean)[]][] = [
  ['Price a month', planList.map(({ cents }) => formatPrice(cents))],
  ['Websites', planList.map(({ maxSites }) => `Up to ${maxSites}`)],
  ['Updates', ['Weekly', 'Bi-weekly', 'Weekly']],
  ['Daily backups, kept for', ['30 days', '90 days', '1 year']],
  ['Security scans', ['Monthly', 'Weekly', 'Daily']],
  ['24/7 uptime monitoring', [true, true, true]],
  ['CDN and SSL management', [false, true, true]],
  ['Firewall and custom hardening', [false, false, true]],
  ['Support', ['Email', 'Priority', '24/7 emergency']],
  ['Response time', ['24 hours', '12 hours', '4 hours']],
  ['Account manager', [false, 'Dedicated', 'Senior']],
  ['Development hours a month', ['1', '3', '5']],
  ['Quarterly audit', [false, false, true]],
]
