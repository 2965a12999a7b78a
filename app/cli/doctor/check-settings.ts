import { isHttps, settings } from '~/platform/settings/settings.server'
import { setupChecks, type SetupCheck } from '~/platform/settings/setup-checks.server'
import { fail, note, ok, type Check } from './finding'

function toFinding({ level, missing, effect }: SetupCheck) {
  if (missing.length === 0) return ok('Set')
  return (level === 'required' ? fail : note)(`Set ${missing.join(', ')}. ${effect}`)
}

async function proxy() {
  const { TRUST_PROXY } = settings()
  return isHttps() && TRUST_PROXY === 0
    ? fail('Set TRUST_PROXY. Behind a proxy, all visitors now share one rate limit.')
    : ok(`TRUST_PROXY is ${TRUST_PROXY}`)
}

export const settingsChecks = (): Check[] => [
  ...setupChecks().map((check) => ({ title: check.title, run: async () => toFinding(check) })),
  { title: 'Proxy', run: proxy },
]
