// Checks for user enumeration by timing: registered and unknown emails must take equally long.
import { createUser } from '../../dev/harness/accounts'
import { createClient } from '../../dev/harness/client'
import { newEmail } from '../../dev/harness/mail'
import { startSite } from '../../dev/harness/site'
import { median, target } from './support/figures'

const ROUNDS = 21
const ALLOWED_GAP = 0.15

const site = await startSite()

async function time(path: string, email: string) {
  const started = performance.now()
  const { status } = await createClient(site).post(path, {
    email,
    password: 'not the password of anyone',
  })
  if (status !== (path === '/auth' ? 400 : 303)) throw new Error(`${path} answered ${status}`)
  return performance.now() - started
}

try {
  for (const path of ['/auth', '/auth/sign-up', '/auth/reset', '/auth/link']) {
    const known: number[] = []
    const unknown: number[] = []
    for (let round = 0; round < ROUNDS; round += 1) {
      const { email } = await createUser(site)
      const measurements = [
        async () => known.push(await time(path, email)),
        async () => unknown.push(await time(path, newEmail())),
      ]
      for (const measure of round % 2 ? measurements : measurements.reverse()) await measure()
    }
    const [withAccount, without] = [median(known), median(unknown)]
    target(
      `${path}: ${withAccount.toFixed(1)} ms with an account, ${without.toFixed(1)} ms without (within ${ALLOWED_GAP * 100}%)`,
      Math.abs(withAccount - without) <= ALLOWED_GAP * without,
    )
  }
} finally {
  await site.close()
}
