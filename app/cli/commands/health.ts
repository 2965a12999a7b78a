import { OperatorError } from '~/platform/logging/operator-error'
import { settings } from '~/platform/settings/settings.server'

export async function run() {
  const { HOST, PORT } = settings()
  const host = ['0.0.0.0', '::'].includes(HOST) ? '127.0.0.1' : HOST
  const url = `http://${host.includes(':') ? `[${host}]` : host}:${PORT}/healthz`
  const response = await fetch(url, { signal: AbortSignal.timeout(4000) }).catch(() => null)
  if (!response?.ok) throw new OperatorError(`${url} answered ${response?.status ?? 'nothing'}.`)
  console.log('Healthy')
}
