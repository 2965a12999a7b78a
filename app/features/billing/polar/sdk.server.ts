import type { Polar } from '@polar-sh/sdk/2027-01'
import * as z from 'zod'
import { settings } from '~/platform/settings/settings.server'
import { SECOND } from '~/platform/time'

/** Loaded on first use, so that a site without Polar never does. The path names the API's version. */
export const loadSdk = () => import('@polar-sh/sdk/2027-01')

/** One deadline is shared by all the calls behind a page, so a visitor waits under 10 seconds. */
export const newDeadline = () => Date.now() + 8 * SECOND

const httpError = z.object({ statusCode: z.number() })

/** The HTTP status of an SDK error, if Polar responded. */
export const errorStatus = (error: unknown) => httpError.safeParse(error).data?.statusCode

/** The SDK picks an error's class and name by status alone. Only its message has Polar's body. */
export const isNamed = (error: unknown, name: string) =>
  error instanceof Error && error.message.includes(name)

/** A removed version answers 404 on every route, and only a missing record's 404 has this name. */
export const isMissing = (error: unknown) =>
  errorStatus(error) === 404 && isNamed(error, 'ResourceNotFound')

export class VersionRemovedError extends Error {
  constructor() {
    super(
      'Polar no longer serves the API version that this release uses, or POLAR_API_URL is wrong. Upgrade the site',
    )
  }
}

function connection(deadline: number) {
  const { POLAR_ACCESS_TOKEN: accessToken, POLAR_API_URL: baseUrl } = settings()
  if (!accessToken) throw new Error('POLAR_ACCESS_TOKEN is not set')
  return { accessToken, baseUrl, timeout: Math.max(0, deadline - Date.now()) / SECOND }
}

export async function callPolar<Schema extends z.ZodType>(
  schema: Schema,
  deadline: number,
  call: (polar: Polar) => Promise<unknown>,
) {
  const polar = (await loadSdk()).createPolar(connection(deadline))
  const reply = await call(polar).catch((error: unknown) => {
    throw errorStatus(error) === 404 && !isMissing(error) ? new VersionRemovedError() : error
  })
  const parsed = schema.safeParse(reply)
  if (parsed.success) return parsed.data
  throw new Error(`Polar's reply has no valid "${parsed.error.issues[0]?.path.join('.')}"`)
}

/** When Polar will remove our API version, if it has said. The SDK's services return no headers. */
export async function askForSunset() {
  const client = (await loadSdk()).createPolarCore(connection(newDeadline()))
  const request = client.buildRequest('GET', '/v1/subscriptions/', {}, { limit: 1 })
  const response = await client.sendRequest(request)
  await response.body?.cancel()
  const time = Date.parse(response.headers.get('Sunset') ?? '')
  return Number.isNaN(time) ? null : new Date(time)
}
