// One file, because only one Orca can run at a time.
import { describe, test } from 'vitest'
import { lacks } from '../../dev/wordpress'
import { useOrca } from '../support/speech/use-orca'
import { useSite } from '../support/use-site'
import { auditRequest } from './flows/audit-request'
import { countdown } from './flows/countdown'
import { enterprise } from './flows/enterprise'
import { freeTrial } from './flows/free-trial'
import { report } from './flows/report'
import { signUp } from './flows/sign-up'
import { wizard } from './flows/wizard'
import { testMinimalPages } from './minimal-pages'
import { testPlantedFaults } from './planted-faults'

const FLOWS = {
  'audit request': auditRequest,
  'free trial': freeTrial,
  'plan wizard': wizard,
  'enterprise trial': enterprise,
  'sign-up with two-step': signUp,
  report,
  countdown,
}

/** Set by `npm run audit:speech`. Without it there is time for one flow in one browser. */
const isAudit = Boolean(process.env.SPEECH_AUDIT)
const sample = (list) => (isAudit ? list : list.slice(0, 1))

describe.skipIf(lacks('orca'))('Orca', { timeout: 600_000 }, () => {
  const site = useSite({ OFFER_DEADLINE: '2099-03-01T00:00:00Z', TRUST_PROXY: '1' })
  const listen = useOrca()

  describe.for(sample(['Chromium', 'Firefox']))('in %s', (browser) => {
    describe.for(sample(['on', 'off']))('with JavaScript %s', (script) => {
      const js = script === 'on'
      const open = (path, words) => listen({ browser, js }, site.url + path, words)

      test.for(sample(Object.keys(FLOWS)))('%s', (flow, { task }) => {
        task.meta.run = { flow, browser, js }
        return FLOWS[flow]({ site, js, open })
      })
    })

    if (isAudit) describe('on a minimal page', () => testMinimalPages({ listen, browser }))
  })

  if (isAudit) {
    describe('fails a flow when', () => testPlantedFaults({ site, listen, browser: 'Chromium' }))
  }
})
