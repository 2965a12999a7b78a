import type { Polar, RequestOptions } from '@polar-sh/sdk/2026-10'
import * as z from 'zod'
import { settings } from '~/platform/settings/settings.server'
import { SECOND } from '~/platform/time'

/** Loaded on first use, because it takes about 10 MB. The path names the API's version. */
export const loadSdk = () => import('@polar-sh/sdk/2026-10')

/** When to give up. The calls behind one page share it, so a visitor waits less than 10 seconds. */
export const newDeadline = () => Date.now() + 8 * SECOND

export async function askPolar<Reply extends z.ZodType>(
  reply: Reply,
  deadline: number,
  call: (polar: Polar, options: RequestOptions) => Promise<unknown>,
) {
  const { POLAR_ACCESS_TOKEN: accessToken, POLAR_API_URL: baseUrl } = settings()
  if (!accessToken) throw new Error('POLAR_ACCESS_TOKEN is not set')
  const polar = (await loadSdk()).createPolar({ accessToken, baseUrl })
  const timeout = Math.max(0, deadline - Date.now()) / SECOND
  const parsed = reply.safeParse(await call(polar, { timeout }))
  if (parsed.success) return parsed.data
  throw new Error(`Polar's reply has no valid "${parsed.error.issues[0]?.path.join('.')}"`)
}

const refusal = z.object({ statusCode: z.number() })

/** The status with which Polar turned a request down, if it did. */
export const refusalStatus = (error: unknown) => refusal.safeParse(error).data?.statusCode
