// One file, because only one Orca can run at a time.
import { describe, test } from 'vitest'
import { useOrca } from '../support/speech/use-orca'
import { useSite } from '../support/use-site'
import { auditRequest } from './flows/audit-request'
import { countdown } from './flows/countdown'
import { enterprise } from './flows/enterprise'
import { freeTrial } from './flows/free-trial'
import { report } from './flows/report'
import { signUp } from './flows/sign-up'
import { wizard } from './flows/wizard'

const site = useSite({ OFFER_DEADLINE: '2099-03-01T00:00:00Z' })
const listen = useOrca()

const FLOWS = {
  'audit request': auditRequest,
  'free trial': freeTrial,
  'plan wizard': wizard,
  'enterprise trial': enterprise,
  'sign-up with two-step': signUp,
  report,
  countdown,
}

const SETUPS = ['Chromium', 'Firefox'].flatMap((browser) =>
  [true, false].map((js) => ({ browser, js })),
)

/** Set by `npm run audit:speech`. Without it there is time for one flow in one browser. */
const isAudit = Boolean(process.env.SPEECH_AUDIT)
const sample = (list) => (isAudit ? list : list.slice(0, 1))

for (const setup of sample(SETUPS)) {
  describe(`${setup.browser}, JavaScript ${setup.js ? 'on' : 'off'}`, { timeout: 400_000 }, () => {
    for (const [name, flow] of sample(Object.entries(FLOWS))) {
      test(name, ({ task }) => {
        task.meta.run = { flow: name, ...setup }
        return flow({
          site,
          js: setup.js,
          open: (path, words) => listen(setup, site.url + path, words),
        })
      })
    }
  })
}
