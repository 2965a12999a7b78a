import assert from 'node:assert/strict'
import { createClient } from './client'
import { auditFields } from './forms'
import { mailTo, outboxDrained } from './mail'
import type { Site } from './site'

/** Touches each kind of file that an installed site must carry, from styles to the plugin. */
export async function useBriefly(site: Pick<Site, 'url' | 'postmark' | 'sql' | 'run'>) {
  const visitor = createClient(site)
  const stylesheet = (await visitor.get('/')).dom.querySelector('link[rel=stylesheet]')
  for (const path of [stylesheet?.getAttribute('href'), '/downloads/audit-plugin.zip', '/auth']) {
    assert.equal((await visitor.get(path ?? '/no-stylesheet')).status, 200, path)
  }
  const fields = auditFields()
  assert.match((await visitor.submit('/audit', fields)).text, /Request Received/)
  await outboxDrained(site)
  assert.equal(mailTo(site, fields.email).length, 1)
  assert.equal((await site.run(['health'])).code, 0)
  assert.match((await site.run(['backup'])).stdout, /\.db\.gz\n$/)
}
