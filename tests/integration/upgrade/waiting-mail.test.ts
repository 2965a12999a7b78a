import { describe, expect, onTestFinished, test } from 'vitest'
import { mailTo, outboxDrained } from '../../../dev/harness/mail'
import { shiftedClockSettings } from '../../../dev/releases/shift-clock'
import { releases, useRelease } from './releases'

describe.each(releases)('mail that $name left waiting', (release) => {
  const { upgrade } = useRelease(release)
  const recipientOf = (path) => release.manifest.waitingMail.find((one) => one.linksTo === path).to

  test('is dropped an hour later if it holds a sign-in link, and sent otherwise', async () => {
    const offset =
      Date.parse(release.manifest.recordedAt) +
      3_600_000 -
      performance.timeOrigin -
      performance.now()
    const site = await upgrade(shiftedClockSettings(Math.round(offset)))
    onTestFinished(site.close)
    await outboxDrained(site)

    const user = recipientOf('/auth/continue')
    expect(mailTo(site, user)).toEqual([])
    const link =
      "SELECT status, body, priority FROM outbox WHERE recipient = ? AND kind = 'sign-in-link'"
    expect(await site.sql(link, user)).toEqual([{ status: 'expired', body: null, priority: 0 }])
    expect(mailTo(site, recipientOf('/downloads/'))).toHaveLength(1)
  })
})
