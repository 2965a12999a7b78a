import { errorMessage } from '~/platform/logging/log.server'
import { OperatorError } from '~/platform/logging/operator-error'
import { plural } from '~/platform/text'
import { providerChecks } from '../doctor/check-providers'
import { settingsChecks } from '../doctor/check-settings'
import { fail } from '../doctor/finding'
import { storageChecks } from '../doctor/storage'

export async function run() {
  const groups = {
    Settings: settingsChecks(),
    Storage: await storageChecks(),
    Providers: providerChecks(),
  }
  let failures = 0
  for (const [heading, checks] of Object.entries(groups)) {
    console.log(heading)
    for (const check of checks) {
      const { level, text } = await check.run().catch((error: unknown) => fail(errorMessage(error)))
      if (level === 'FAIL') failures += 1
      console.log(`  ${level.padEnd(4)}  ${check.title}: ${text}`)
    }
  }
  if (failures > 0) throw new OperatorError(`${plural(failures, 'check')} failed.`)
  console.log('No check failed.')
}
