import { describe, expect, test } from 'vitest'
import { button, link, press } from '../../dev/harness/actions'
import { createClient } from '../../dev/harness/client'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

describe('before the deadline', () => {
  const site = useSite({ OFFER_DEADLINE: '2099-03-01T00:00:00-05:00' })

  bothWays('the offer', (js) => {
    test('states the deadline, the time left and the offer price in any time zone', async () => {
      const page = await openPage(site, { js, timezoneId: 'Pacific/Kiritimati' })
      await page.goto('/offer')
      await expectOn(page.locator('#accessibility')).toContainText(
        '$397 /monthUntil March 1, 2099, 05:00 UTC',
      )
      await expectOn(page.getByRole('timer')).toContainText(/\d+ months\d+ days?/)
      await expectOn(button(page, /countdown/)).toHaveCount(js ? 1 : 0)
      await expectOn(link(page, '$297')).toHaveAttribute('href', '/enterprise')
      await expectOn(link(page, 'Upgrade Now')).toHaveAttribute('href', '/start-now')
      await expectAccessible(page)
      await press(link(page, 'Get Started Now'))
      await expectOn(page.getByRole('dialog', { name: 'Get Your Free Trial Access' })).toBeVisible()
    })
  })

  test('the countdown ticks, pauses, and ends at the deadline', async () => {
    const page = await openPage(site)
    await page.clock.install()
    await page.goto('/offer')
    const timer = page.getByRole('timer')
    await press(button(page, 'Pause countdown'))
    await expectOn(button(page, 'Resume countdown')).toBeVisible()
    const paused = await timer.textContent()
    await page.clock.runFor(5000)
    expect(await timer.textContent()).toBe(paused)

    await press(button(page, 'Resume countdown'))
    await expectOn(timer).not.toHaveText(paused)
    await page.clock.setSystemTime('2099-03-02')
    await expectOn(page.getByText('Deadline reached')).toBeVisible()
  })

  test('a countdown that starts paused still ends, and hands its focus on', async () => {
    const page = await openPage(site, { reducedMotion: 'reduce' })
    await page.clock.install()
    await page.goto('/offer')
    await button(page, 'Resume countdown').focus()
    await page.clock.setSystemTime('2099-03-02')
    await expectOn(page.locator('#accessibility')).toContainText('$400 /monthDeadline reached')
    await expectOn(page.locator(':focus')).toHaveText(/^Deadline reached/)
  })

  test('an old copy of the page ends on time too, and leaves focus where it is', async () => {
    const page = await openPage(site)
    await page.clock.install()
    const body = (await createClient(site).get('/offer')).text
    await page.route('/offer', (route) => route.fulfill({ body, contentType: 'text/html' }))
    await page.goto('/offer')
    await expectOn(button(page, 'Pause countdown')).toBeVisible()
    await page.goto('/plans')
    await page.clock.setSystemTime('2099-03-02')
    await page.goBack()
    await link(page, 'Upgrade Now').focus()
    await expectOn(page.getByText('Deadline reached')).toBeVisible()
    await expectOn(link(page, 'Upgrade Now')).toBeFocused()
  })
})

describe('after the deadline', () => {
  const site = useSite()

  test('the offer price is marked as ended, and the page ships no React', async () => {
    const { dom } = await createClient(site).get('/offer')
    expect(dom.querySelector('#accessibility').text).toContain(
      '$400 /monthDeadline reachedThe offer price of $397 a month ended on June 1, 2025, 00:00 UTC.',
    )
    expect(dom.querySelectorAll('link[rel=modulepreload]')).toEqual([])
  })
})
