import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { button, choose, fillIn, link, press } from '../../dev/harness/actions'
import { linkIn, newEmail, waitForMail } from '../../dev/harness/mail'
import * as wp from '../../dev/wordpress'
import { checksumsOf } from '../../dev/wordpress/wordpress-org'
import { expectOn, openPage } from '../support/browser'
import { useSite } from '../support/use-site'

const site = useSite()

/** Rows of any table that name the plugin. WordPress keeps caches and a history of its own. */
const TRACES = `
  $traces = [];
  foreach ($wpdb->get_col('SHOW TABLES') as $table) {
    foreach ($wpdb->get_results("SELECT * FROM $table", ARRAY_N) as $row) {
      $isCores = preg_match('/^(_site_transient_update_plugins|recently_activated)$/', $row[1]);
      if (!$isCores && preg_match('/care.?audit/i', $table . implode($row))) $traces[] = $row[1];
    }
  }
  return $traces;`

test.skipIf(wp.lacksWordPress())(
  'an audit goes from the request, through a real WordPress behind nginx, to the mailed report',
  async () => {
    const wordpress = await wp.startWordPress({ https: true })
    onTestFinished(wordpress.stop)
    const filesBefore = checksumsOf(wordpress.root)
    const email = newEmail()
    // wp-admin asks for avatars, which the test blocks.
    const page = await openPage(site, { expectedErrors: /ERR_FAILED/ })

    await page.goto('/audit')
    await fillIn(page, { Email: email, 'Website URL': 'example.com' })
    await choose(page.getByLabel('Industry'), 'Healthcare')
    await press(button(page, 'Request Free Audit'))
    const downloading = page.waitForEvent('download')
    await press(link(page, 'Download Audit Plugin'))
    const download = await downloading
    const zip = {
      name: download.suggestedFilename(),
      mimeType: 'application/zip',
      buffer: readFileSync(await download.path()),
    }
    await expectOn(page.locator('#download')).toContainText(
      'Right-click the care-audit folder, choose Compress, and upload that zip.',
    )

    // Each label from here on is one that the installation steps give.
    const steps = await page.locator('#download ol').innerText()
    const follow = (role, name) => {
      expect(steps).toContain(name)
      return page.locator('#wpbody-content').getByRole(role, { name }).first().click()
    }
    await wp.signInWithBrowser(page, wordpress)
    await page.goto(`${wordpress.adminUrl}plugins.php`)
    await follow('link', wordpress.version.startsWith('6.1') ? 'Add New' : 'Add Plugin')
    await follow('button', 'Upload Plugin')
    await page.getByLabel('Plugin zip file').setInputFiles(zip)
    await follow('button', 'Install Now')
    await follow('link', 'Activate Plugin')

    await expectOn(page.getByRole('heading', { name: 'Rampart Audit' })).toBeVisible()
    await expectOn(page.locator('.care-audit')).toContainText(`goes to Rampart and to ${email}`)
    expect(wordpress.requestsByPlugin()).toEqual([])
    await follow('button', 'Agree, scan and send')
    await page.getByRole('link', { name: 'Open the report' }).waitFor({ timeout: 90_000 })
    expect(await wp.screenProblems(page)).toEqual([])
    expect(await wordpress.php(TRACES)).toContain('care_audit_scan')
    expect(wordpress.requestsByPlugin()).not.toEqual([])

    await page.goto(linkIn(await waitForMail(site, email, 'report is ready'), '/reports/'))
    await expectOn(page.getByRole('heading', { level: 1 })).toContainText(
      new URL(wordpress.url).host,
    )
    await expectOn(page.locator('#findings')).toContainText('Strict-Transport-Security')
    await expectOn(page.locator('#findings')).not.toContainText('The site does not use HTTPS')
    await expectOn(page.locator('#sources')).toContainText('color-contrast')
    expect(await site.sql('SELECT status FROM audit_requests')).toEqual([{ status: 'reported' }])

    await page.goto(`${wordpress.adminUrl}plugins.php`)
    await page.getByRole('link', { name: 'Deactivate Rampart Audit' }).click()
    await page.getByText('Plugin deactivated.').waitFor()
    await page.waitForLoadState()
    page.once('dialog', (confirmation) => confirmation.accept())
    await page.getByRole('link', { name: 'Delete Rampart Audit' }).click()
    await page.getByText('was successfully deleted').waitFor()

    expect(await wordpress.php(TRACES)).toEqual([])
    // WordPress makes that folder itself, to unpack any upload in.
    const { 'wp-content/upgrade/index.php': _, ...filesAfter } = checksumsOf(wordpress.root)
    expect(filesAfter).toEqual(filesBefore)
    expect(wordpress.pluginErrors()).toEqual([])
  },
  300_000,
)
