import type { LoaderFunctionArgs } from '@remix-run/node'
import { metrics } from '~/platform/metrics/registry.server'
import { secretsMatch } from '~/platform/security/crypto.server'
import { settings } from '~/platform/settings/settings.server'

const answer = (status: number, text: string, headers?: Record<string, string>) =>
  new Response(text, { status, headers: { 'Cache-Control': 'no-store', ...headers } })

export async function loader({ request }: LoaderFunctionArgs) {
  const { METRICS_TOKEN } = settings()
  const registry = metrics()?.registry
  if (!METRICS_TOKEN || !registry) return answer(404, 'Not found')

  const [, given = ''] = /^Bearer +(\S+)$/i.exec(request.headers.get('Authorization') ?? '') ?? []
  if (!secretsMatch(given, METRICS_TOKEN)) {
    return answer(401, 'Send METRICS_TOKEN as a bearer token.', { 'WWW-Authenticate': 'Bearer' })
  }
  return answer(200, await registry.metrics(), { 'Content-Type': registry.contentType })
}
