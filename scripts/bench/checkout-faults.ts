// How long a buyer waits for the Checkout Error under each of Polar's faults.
import { atBilling, noticeIn } from '../../dev/harness/billing'
import { startSite } from '../../dev/harness/site'
import { POLAR_FAULTS } from '../../dev/stand-ins/polar'
import { target } from './support/figures'

const TARGET_MS = 10_000

const site = await startSite()
try {
  const { purchase } = await atBilling(site)
  for (const fault of POLAR_FAULTS) {
    site.polar.fault = fault
    const started = performance.now()
    const isTold = noticeIn(await purchase()).includes('Checkout Error')
    const ms = Math.round(performance.now() - started)
    target(
      `${fault}: Checkout Error after ${ms} ms (${TARGET_MS} or less)`,
      isTold && ms <= TARGET_MS,
    )
  }
} finally {
  await site.close()
}
