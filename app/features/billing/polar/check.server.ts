import type { Polar, RequestOptions } from '@polar-sh/sdk/2026-10'
import * as z from 'zod'
import { findPlan } from '~/content/catalog'
import { errorMessage } from '~/platform/logging/log.server'
import { settings } from '~/platform/settings/settings.server'
import { productNames, productSetting, type Product } from '../products'
import {
  productCautions,
  productFaults,
  productSchema,
  type DashboardProduct,
} from './dashboard-product'
import { callPolar, newDeadline, errorStatus } from './sdk.server'

type ProductCheck = { setting: string; problems: string[]; product?: DashboardProduct }

function readProblem(error: unknown, scope: string) {
  const status = errorStatus(error)
  if (status === 401) return 'Polar refused POLAR_ACCESS_TOKEN'
  if (status === 403) return `POLAR_ACCESS_TOKEN lacks the ${scope} scope`
  return `Polar did not answer properly (${errorMessage(error)})`
}

async function checkProduct(name: Product): Promise<ProductCheck> {
  const setting = productSetting(name)
  const id = settings()[setting]
  if (!id) {
    const isNeeded = findPlan(name)?.isOnSale ?? true
    return { setting, problems: isNeeded ? [`${setting} is not set`] : [] }
  }
  try {
    const product = await callPolar(productSchema, newDeadline(), (polar, options) =>
      polar.products.get(id, options),
    )
    const problems = productFaults(name, product).map((fault) => `${setting} names ${fault}`)
    return { setting, problems, product }
  } catch (error) {
    const problem =
      errorStatus(error) === 404
        ? `${setting} names no product at POLAR_API_URL`
        : readProblem(error, 'products:read')
    return { setting, problems: [problem] }
  }
}

const anyList = z.object({ items: z.array(z.unknown()) })

const scopeProblems = (
  scope: string,
  list: (polar: Polar, options: RequestOptions) => Promise<unknown>,
) =>
  callPolar(anyList, newDeadline(), list).then(
    () => [],
    (error: unknown) => [readProblem(error, scope)],
  )

const notesOn = (checks: ProductCheck[]) =>
  productCautions.flatMap(({ applies, advice }) => {
    const affected = checks.filter(({ product }) => product && applies(product))
    return affected.length > 0 ? [advice(affected.map(({ setting }) => setting).join(', '))] : []
  })

/** Only reads. `problems` are what the operator must fix, and `notes` what they had better. */
export async function checkPolar(): Promise<{ problems: string[]; notes: string[] }> {
  if (!settings().POLAR_ACCESS_TOKEN)
    return { problems: ['POLAR_ACCESS_TOKEN is not set'], notes: [] }
  const [checks, ...scopes] = await Promise.all([
    Promise.all(productNames.map(checkProduct)),
    scopeProblems('subscriptions:read', (polar, options) =>
      polar.subscriptions.list({ limit: 1 }, options),
    ),
    scopeProblems('orders:read', (polar, options) => polar.orders.list({ limit: 1 }, options)),
  ])
  // A refused token fails every call, and is named once.
  const problems = new Set([...checks.flatMap((check) => check.problems), ...scopes.flat()])
  if (!settings().POLAR_WEBHOOK_SECRET) problems.add('POLAR_WEBHOOK_SECRET is not set')
  return { problems: [...problems], notes: notesOn(checks) }
}
