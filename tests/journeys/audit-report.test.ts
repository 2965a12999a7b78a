import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { createUser, signIn, sqlTime } from '../../dev/harness/accounts'
import { button, fillIn, link, press } from '../../dev/harness/actions'
import { linkIn, mailTo, newEmail, outboxDrained, waitForMail } from '../../dev/harness/mail'
import { postScan, reportAt, requestAudit, scanWith } from '../../dev/harness/scans'
import { expectAccessible } from '../support/accessibility'
import { bothWays, expectOn, noticeOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

const heading = (page, name) => page.getByRole('heading', { name })

/** A site with little wrong, whose short report is quick to check. */
const smallScan = (edit = (_signals) => {}) =>
  scanWith((signals) => {
    const { environment, accounts } = signals
    for (const name of Object.keys(signals)) signals[name] = { unavailable: 'error' }
    edit(Object.assign(signals, { environment, accounts }))
  })

async function upload(page, text) {
  const file = { name: 'audit-scan.json', mimeType: 'application/json', buffer: Buffer.from(text) }
  await page.getByLabel('Scan file').setInputFiles(file)
  await press(button(page, 'Upload and See the Report'))
}

test('the sample is linked from /audit, labeled, complete, and downloads', async () => {
  const page = await openPage(site, { js: false, viewport: { width: 320, height: 700 } })
  await page.goto('/audit')
  await press(link(page, 'See a sample report'))

  await expectOn(page.getByText('This is a sample')).toBeVisible()
  await expectOn(page.getByText('How the grade works.')).toBeVisible()
  await expectOn(page.getByRole('figure')).toContainText(/Malware screening\s*\d+ failed/)
  await expectOn(page.locator('#finding-axe-image-alt')).toContainText('1.1.1 Non-text Content')
  await expectOn(page.locator('#plan h3')).toHaveText([
    'Within 24 hours',
    'This week',
    'This month',
  ])
  await expectOn(link(page, 'Schedule Free Consultation')).toHaveAttribute('href', '/book')
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320)
  await expectAccessible(page)

  const downloading = page.waitForEvent('download')
  await press(link(page, 'Download JSON'))
  const { findings } = JSON.parse(readFileSync(await (await downloading).path(), 'utf8'))
  await expectOn(page.locator('#findings article')).toHaveCount(findings.length)
  await expectOn(page.locator('#plan a')).toHaveCount(findings.length)

  const downloadingCsv = page.waitForEvent('download')
  await press(link(page, 'Download CSV'))
  const csv = readFileSync(await (await downloadingCsv).path(), 'utf8')
  for (const { id } of findings) expect(csv).toContain(id)

  await expectOn(
    page.locator('#finding-vulnerable-plugin_58_example-forms li', { hasText: 'CVSS' }),
  ).toHaveText([/9\.8.*No sign-in needed/, /7\.5.*No sign-in needed/, /9\.1.*Needs an account/])
})

test.for(['/', '/plans'])('%s quotes the sample’s first actions, and leads to it', async (path) => {
  const page = await openPage(site, { js: false })
  await page.goto(path)
  const quoted = await page.locator('#sample-report li p:first-child').allTextContents()
  await press(link(page, 'Read the Sample Report'))

  expect(quoted).toHaveLength(3)
  await expectOn(page.locator('#actions a')).toHaveText(quoted)
  await expectOn(page.locator('#actions a').first()).toBeInViewport()
})

bothWays('a report', (js) => {
  test('comes from an uploaded file, after the form has named what was wrong', async () => {
    const { code } = await requestAudit(site)
    const { report_url } = await postScan(site, code, smallScan())
    const second = smallScan((signals) => (signals.accounts.admin_login = false))
    const saved = JSON.stringify({ ...second, pairing_code: 'withdrawn' }, null, 4)
    const page = await openPage(site, { js })
    await page.goto('/audit/upload')

    await press(button(page, 'Upload and See the Report'))
    await expectOn(noticeOn(page)).toContainText('Choose the file that the audit plugin saved')
    await upload(page, JSON.stringify(await reportAt(report_url)))
    await expectOn(noticeOn(page)).toContainText('This is a finished report')
    await upload(page, saved)
    await expectOn(noticeOn(page)).toContainText('The pairing code is not one that we know')
    await fillIn(page, { 'Pairing code': code })
    await upload(page, saved.slice(0, 200))
    await expectOn(page.getByLabel('Scan file')).toHaveAccessibleDescription(/not valid JSON/)
    await expectOn(page.getByLabel('Pairing code')).toHaveValue(code)
    if (!js) await expectAccessible(page)

    await upload(page, `\ufeff${saved.replaceAll('\n', '\r\n')}`)
    await expectOn(heading(page, 'Fixed: 1')).toBeVisible()
    await expectOn(page.locator('#changes')).toContainText('An account is named “admin”')
    await expectOn(page.locator('#summary')).toContainText('This picture is partial.')
    await expectOn(page.locator('#summary')).toContainText(
      'Security has no letter, because too little of it could be checked. Reading this failed',
    )
    if (!js) await expectAccessible(page)
  })

  test.for(['account', 'admin'])('opens from /%s', async (area) => {
    const { email, code } = await requestAudit(site)
    await postScan(site, code, smallScan())
    const page = await openPage(site, { js })
    const reader = await createUser(site, area === 'admin' ? { staff: true } : { email })
    // Signing in is what gives an account the leads that came before it.
    await page.goto(`/${area}`)
    await signIn(page, reader)
    if (area === 'admin') await press(link(page, new RegExp(email)))
    await expectOn(link(page, /Report of/)).toBeVisible()
    if (js) await expectAccessible(page)

    await press(link(page, /Report of/))
    await expectOn(heading(page, 'Remediation plan')).toBeVisible()
    if (js) await expectAccessible(page)
  })

  test('whose link has expired, or is gone, is mailed again to the requester alone', async () => {
    const { email, code } = await requestAudit(site)
    const { report_url } = await postScan(site, code, smallScan())
    await site.sql(`UPDATE tokens SET expires_at = ? WHERE purpose = 'report'`, sqlTime(-1000))
    const page = await openPage(site, { js })

    async function askForLink(typedEmail?) {
      if (typedEmail) await fillIn(page, { Email: typedEmail })
      await press(button(page, 'Email a New Link'))
      await expectOn(noticeOn(page)).toContainText('Check your email')
      await outboxDrained(site)
    }

    expect((await page.goto(report_url)).status()).toBe(410)
    if (!js) await expectAccessible(page)
    await askForLink()
    await page.goto(linkIn(await waitForMail(site, email, 'report is ready'), '/reports/'))
    await expectOn(heading(page, 'Remediation plan')).toBeVisible()

    const otherEmail = newEmail()
    expect((await page.goto('/reports/cut-short')).status()).toBe(404)
    if (!js) await expectAccessible(page)
    await askForLink(otherEmail)
    await page.goto('/reports/cut-short')
    await askForLink(email)
    expect(mailTo(site, otherEmail)).toEqual([])
    expect(mailTo(site, email).filter(({ Subject }) => Subject.includes('report'))).toHaveLength(3)
  })
})

test('the confirmation mail leads to the plugin and its steps', async () => {
  const { email } = await requestAudit(site)
  const page = await openPage(site, { js: false })
  await page.goto(linkIn(await waitForMail(site, email), '/downloads/'))

  await expectOn(link(page, 'Download Audit Plugin')).toHaveAttribute(
    'href',
    /\/[0-9a-f]{40}\/.+zip$/,
  )
  await expectAccessible(page)
  await page.goto('/downloads/cut-short')
  await expectOn(heading(page, 'This download link no longer works')).toBeVisible()
  await expectAccessible(page)
})
