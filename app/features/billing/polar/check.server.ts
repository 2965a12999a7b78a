import { errorMessage } from '~/platform/logging/log.server'
import { settings } from '~/platform/settings/settings.server'
import { productNames, productSetting } from '../products'
import { productSchema } from './schemas'
import { callPolar, newDeadline, errorStatus } from './sdk.server'

async function productProblem(setting: ReturnType<typeof productSetting>) {
  const id = settings()[setting]
  if (!id) return `${setting} is not set`
  try {
    const product = await callPolar(productSchema, newDeadline(), (polar, options) =>
      polar.products.get(id, options),
    )
    if (product.is_archived) return `${setting} names an archived product`
    const isMonthly =
      product.recurring_interval === 'month' && product.recurring_interval_count === 1
    return isMonthly ? null : `${setting} names a product that is not billed monthly`
  } catch (error) {
    const status = errorStatus(error)
    if (status === 401) return 'Polar refused POLAR_ACCESS_TOKEN'
    if (status === 403) return 'POLAR_ACCESS_TOKEN lacks the products:read scope'
    if (status === 404) return `${setting} names no product at POLAR_API_URL`
    return `Polar did not answer properly (${errorMessage(error)})`
  }
}

/** Reads each product and changes nothing. Returns what the operator must fix, if anything. */
export async function checkPolar(): Promise<string[]> {
  if (!settings().POLAR_ACCESS_TOKEN) return ['POLAR_ACCESS_TOKEN is not set']
  const problems = new Set(await Promise.all(productNames.map(productSetting).map(productProblem)))
  if (!settings().POLAR_WEBHOOK_SECRET) problems.add('POLAR_WEBHOOK_SECRET is not set')
  return [...problems].filter((problem) => problem !== null)
}
