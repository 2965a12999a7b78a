import { expect, test } from 'vitest'
import { planIds } from '~/content/catalog'
import { planComparison } from '~/content/plan-comparison'

test.each(planComparison)('the row "%s" has a value for each plan', (_feature, values) => {
  expect(values).toHaveLength(planIds.length)
})
