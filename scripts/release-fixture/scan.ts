import assert from 'node:assert/strict'
import { seedFaults, signIn, startWordPress } from '../../dev/wordpress'

/** Sends two scans of one site from a paired plugin, and returns the second one's payload. */
export type Scan = (plugin: { zipUrl: string; pairingCode: string }) => Promise<string>

/** With faults planted between the scans, so that the second report has findings and changes. */
export const scanOnWordPress: Scan = async ({ zipUrl }) => {
  const wordpress = await startWordPress()
  try {
    await wordpress.installPlugin(new Uint8Array(await (await fetch(zipUrl)).arrayBuffer()))
    const admin = await signIn(wordpress)
    await admin.scan('Agree, scan and send')
    await seedFaults(wordpress)
    // The faults include a new salt, which ends the first session.
    await (await signIn(wordpress)).scan('Agree, scan and send')

    const sent = wordpress.requestsByPlugin().filter(({ url }) => url.endsWith('/api/scans'))
    assert.equal(sent.length, 2, `The plugin did not send both scans: ${admin.text()}`)
    return String(sent[1].body)
  } finally {
    await wordpress.stop()
  }
}
