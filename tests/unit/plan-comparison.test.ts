import { expect, test } from 'vitest'
import { planList } from '~/content/catalog'
import { comparePlans } from '~/features/marketing/plans/comparison-table'

const rowsOf = (plans) => Object.fromEntries(comparePlans(plans))

test('the table follows from the plans', () => {
  expect(rowsOf(planList)).toEqual({
    'Price a month': ['$1,500', '$2,500', '$4,000'],
    Websites: ['Up to 3', 'Up to 5', 'Up to 10'],
    'Security scans': ['Monthly', 'Weekly', 'Daily'],
    'Response time': ['24 hours', '12 hours', '4 hours'],
    Updates: ['Weekly', 'Bi-weekly', 'Weekly'],
    'Daily backups, kept for': ['30 days', '90 days', '1 year'],
    Support: ['Email', 'Priority', '24/7 emergency'],
    'Development hours a month': ['1', '3', '5'],
    '24/7 uptime monitoring': [true, true, true],
    'CDN and SSL management': [false, true, true],
    'Account manager': [false, 'Dedicated', 'Senior'],
    'Firewall and custom hardening': [false, false, true],
    'Quarterly audit': [false, false, true],
  })
})

test('a plan that is off sale still passes its features up', () => {
  const [lowest, ...higher] = planList
  const rows = rowsOf([{ ...lowest, isOnSale: false }, ...higher])
  expect(rows['24/7 uptime monitoring']).toEqual([true, true])
})

test('a plan that does not mention a feature has it as the plan below does', () => {
  const [lowest, middle, highest] = planList
  const rows = rowsOf([lowest, middle, { ...highest, rows: [] }])
  expect(rows['Account manager']).toEqual([false, 'Dedicated', 'Dedicated'])
  expect(rows).not.toHaveProperty('Quarterly audit')
})
