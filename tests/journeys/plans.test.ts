import { expect, test } from 'vitest'
import { createUser, signIn } from '../../dev/harness/accounts'
import { button, press } from '../../dev/harness/actions'
import { createClient } from '../../dev/harness/client'
import { waitForMail } from '../../dev/harness/mail'
import { expectAccessible } from '../support/accessibility'
import { overflowProblems } from '../support/accessibility/layout'
import { bothWays, expectOn, noticeOn, openPage, toastOn } from '../support/browser'
import { newCustomer, orderPlan } from '../support/customers'
import { useSite } from '../support/use-site'

const site = useSite()

bothWays('choosing a plan', (js) => {
  test('asks for sign-in first, and opens the wizard with that plan', async () => {
    const page = await openPage(site, { js })
    await page.goto('/plans')
    await press(button(page, 'Choose Fortress'))
    await expectOn(noticeOn(page)).toHaveText(
      'Authentication RequiredPlease sign in or create an account to subscribe to a plan.',
    )
    await expectOn(toastOn(page)).toHaveCount(js ? 1 : 0)
    await expectOn(page).toHaveURL(/\/auth\?/)
    await expectAccessible(page)

    await signIn(page, await createUser(site))
    await expectOn(page.getByRole('radio', { name: /Fortress/ })).toBeChecked()

    await page.goto('/plans')
    await press(button(page, 'Choose Sentinel'))
    await expectOn(page.getByRole('radio', { name: /Sentinel/ })).toBeChecked()
  })
})

test('the cards and the table show the same prices', async () => {
  const { dom } = await createClient(site).get('/plans')
  const prices = (selector) => dom.querySelector(selector).text.match(/\$\d,\d{3}/g)
  expect(prices('#plans')).toEqual(['$1,500', '$2,500', '$4,000'])
  expect(prices('#compare')).toEqual(prices('#plans'))
})

test('on a phone the plans stay side by side, under names that stay in view', async () => {
  const page = await openPage(site, { viewport: { width: 320, height: 256 } })
  await page.goto('/plans')
  const row = page.getByRole('row', { name: 'Quarterly audit' })
  await row.scrollIntoViewIfNeeded()
  for (const part of [row, page.getByRole('columnheader', { name: 'Fortress' })]) {
    await expectOn(part).toBeInViewport({ ratio: 1 })
  }
  expect(await page.evaluate(overflowProblems)).toEqual([])
})

test('a stacked table is still a table to a screen reader, and on paper', async () => {
  const page = await openPage(site, { viewport: { width: 320, height: 640 } })
  await page.goto('/managed-wordpress-security-vs-wordfence')
  const session = await page.context().newCDPSession(page)
  async function spoken() {
    const { nodes } = await session.send('Accessibility.getFullAXTree')
    return nodes
      .filter(({ role }) => /^(table|row|cell|(row|column)header)$/.test(role?.value))
      .map(({ role, name }) => `${role.value}: ${name.value}`)
  }
  const cell = page.getByRole('cell', { name: 'Tested and installed for you' })
  const label = () => cell.evaluate((td) => getComputedStyle(td, '::before').content)

  expect(await label()).toContain('Our managed care')
  const stacked = await spoken()
  expect(stacked).toContain('columnheader: Our managed care')
  expect(stacked).toContain('cell: Tested and installed for you')

  await page.emulateMedia({ media: 'print' })
  await expectOn(cell).toHaveCSS('display', 'table-cell')
  expect(await label()).toBe('none')
  expect(await spoken()).toEqual(stacked)
})

test('a higher plan includes the features of a lower one, wherever they are listed', async () => {
  for (const [path, selector] of [
    ['/plans', '#plans .card'],
    ['/start-now', 'fieldset .card'],
  ]) {
    const { dom } = await createClient(site).get(path)
    const [guardian, sentinel, fortress] = dom.querySelectorAll(selector).map(({ text }) => text)
    expect(guardian).not.toContain('Everything in')
    expect(sentinel).toContain('Everything in Guardian')
    expect(fortress).toMatch(/Everything in Sentinel.*CDN and SSL management/)
  }
  const { dom } = await createClient(site).get('/plans')
  const row = dom.querySelectorAll('#compare tr').find(({ text }) => text.includes('CDN and SSL'))
  expect(row.querySelectorAll('td').map(({ text }) => text)).toEqual([
    'Not included',
    'Included',
    'Included',
  ])

  const buyer = await newCustomer(site)
  await orderPlan(site, buyer, {}, 'fortress')
  const { TextBody } = await waitForMail(site, buyer.email, 'We have your order')
  expect(TextBody).toMatch(/Everything in Sentinel.*CDN and SSL management/s)
})
