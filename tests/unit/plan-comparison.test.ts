import { expect, test } from 'vitest'
import { planIds } from '~/content/catalog'
import { planComparison } from '~/content/plan-comparison'

test.each(planComparison)('the row "%s" has a value for each plan', (_feature, values) => {
  expect(values).toHaveLength(planIds.length)
})

test.each(planComparison)('no higher plan loses "%s"', (_feature, values) => {
  const lowest = values.findIndex(Boolean)
  const isTick = values[lowest] === true
  for (const value of values.slice(lowest)) expect(isTick ? value === true : value).toBeTruthy()
})
