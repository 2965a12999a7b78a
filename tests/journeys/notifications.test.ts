import { expect, test } from 'vitest'
import { createUser, giveSession } from '../../dev/harness/accounts'
import { button, press } from '../../dev/harness/actions'
import { expectAccessible } from '../support/accessibility'
import { expectOn, noticeOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const [ANA, BEN] = ['ana@private.example', 'ben@private.example']
const site = useSite(({ slack }) => ({ ...slack.settings, NOTIFY_EMAILS: `${ANA},${BEN}` }))

test('staff test where notifications go, see what fails, and retry it', async () => {
  site.slack.fault = 'archived'
  site.postmark.inactive.add(BEN)
  const page = await openPage(site)
  await giveSession(page, site, await createUser(site, { staff: true }))
  await page.goto('/admin/outbox')

  await press(button(page, /^Send a Test ?: ben/))
  await expectOn(noticeOn(page)).toContainText(`Postmark lists ${BEN} as inactive`)
  await press(button(page, /^Send a Test ?: The webhook/))
  await expectOn(noticeOn(page)).toContainText('HTTP 410 (channel_is_archived)')
  await expectOn(page.getByText('Notifications are not reaching the webhook')).toBeVisible()
  await expectAccessible(page)

  site.slack.fault = null
  await press(button(page, /^Retry/))
  await expectOn(noticeOn(page)).toContainText('The webhook accepted it')
  expect(site.slack.posts).toHaveLength(1)
})
