import type { Polar } from '@polar-sh/sdk/2027-01'
import * as z from 'zod'
import { findPlan } from '~/content/catalog'
import { errorMessage } from '~/platform/logging/log.server'
import { settings } from '~/platform/settings/settings.server'
import { DAY, fromNow } from '~/platform/time'
import { productNames, productSetting, type Product } from '../products'
import { sunsetWarning } from '../sync/billing-health.server'
import {
  productCautions,
  productFaults,
  productSchema,
  type DashboardProduct,
} from './dashboard-product'
import {
  askForSunset,
  callPolar,
  errorStatus,
  isMissing,
  newDeadline,
  VersionRemovedError,
} from './sdk.server'

const URGENT_SUNSET = 30 * DAY

type ProductCheck = { setting: string; problems: string[]; product?: DashboardProduct }

function readProblem(error: unknown, scope: string) {
  if (error instanceof VersionRemovedError) return error.message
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
    const product = await callPolar(productSchema, newDeadline(), (polar) => polar.products.get(id))
    const problems = productFaults(name, product).map((fault) => `${setting} names ${fault}`)
    return { setting, problems, product }
  } catch (error) {
    const problem = isMissing(error)
      ? `${setting} names no product at POLAR_API_URL`
      : readProblem(error, 'products:read')
    return { setting, problems: [problem] }
  }
}

const anyList = z.object({ items: z.array(z.unknown()) })

const scopeProblems = (scope: string, list: (polar: Polar) => Promise<unknown>) =>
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
  const [checks, sunset, refundsRefused, ...scopes] = await Promise.all([
    Promise.all(productNames.map(checkProduct)),
    // The other calls name the fault if Polar does not answer.
    askForSunset().catch(() => null),
    callPolar(anyList, newDeadline(), (polar) => polar.refunds.list({ limit: 1 })).then(
      () => false,
      (error: unknown) => errorStatus(error) === 403,
    ),
    scopeProblems('subscriptions:read', (polar) => polar.subscriptions.list({ limit: 1 })),
    scopeProblems('orders:read', (polar) => polar.orders.list({ limit: 1 })),
  ])
  // A refused token fails every call, and is named once.
  const problems = new Set([...checks.flatMap((check) => check.problems), ...scopes.flat()])
  if (!settings().POLAR_WEBHOOK_SECRET) problems.add('POLAR_WEBHOOK_SECRET is not set')
  const notes = notesOn(checks)
  if (refundsRefused) {
    notes.push(
      'Give POLAR_ACCESS_TOKEN the scopes refunds:write and subscriptions:write: without them staff must revoke and refund an unwanted payment by hand',
    )
  }
  if (sunset && sunset < fromNow(URGENT_SUNSET)) problems.add(sunsetWarning(sunset))
  else if (sunset) notes.push(sunsetWarning(sunset))
  return { problems: [...problems], notes }
}
