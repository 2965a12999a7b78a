import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { PLUGIN_FOLDER } from '../../app/features/care/plugin/pair-zip'
import { pluginZip } from '../../dev/wordpress'
import { startSession } from './session'
import type { OpenSite } from './set-up'

/** Whether wordpress.org knows the plugins and themes. It does not know commercial ones. */
export const LISTINGS = ['listed', 'unlisted'] as const

/** Scans with the working tree's plugin, and returns the payload. */
export async function scanSite(site: OpenSite, listing: (typeof LISTINGS)[number]) {
  const unlisted = { listings: {}, checksums: {} }
  Object.assign(site.wordpressOrg, listing === 'listed' ? site.published : unlisted)

  // A kept site has an earlier plugin, and what that one stored.
  rmSync(join(site.content, 'plugins', PLUGIN_FOLDER), { recursive: true, force: true })
  await site.php(`$wpdb->query("DELETE FROM $wpdb->options WHERE option_name LIKE '%care_audit%'");
    wp_cache_flush();`)
  await site.installPlugin(pluginZip())

  const admin = await startSession(site)
  await admin.scan()
  if (!admin.payload()) throw new Error(`The scan ended at: ${admin.text() || admin.screen.text}`)
  return admin.payload()
}
