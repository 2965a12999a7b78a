import { expect, onTestFinished, test } from 'vitest'
import { startFlakyProxy } from '../support/flaky-proxy'
import { auditRequest } from './flows/audit-request'

// What is changed in each page, and the complaint that the flow must then stop with.
const FAULTS = {
  'a field loses its label': [/<label for="[^"]*-email"[^>]*>.*?<\/label>/, '', /name of Email/],
  'a field loses the link to its error': [
    / aria-describedby="[^"]*-email-error"/,
    '',
    /error of Email/,
  ],
  'an error in the summary is no link': [
    /<a href="#[^"]*-email"[^>]*>(.*?)<\/a>/,
    '$1',
    /first stop in the summary/,
  ],
}

/** With JavaScript off, since React would mend the page. */
export function testPlantedFaults({ site, listen, browser }) {
  test.for(Object.entries(FAULTS))('%s', async ([, [pattern, replacement, complaint]]) => {
    const proxy = await startFlakyProxy(site, (html) => html.replace(pattern, replacement))
    onTestFinished(proxy.close)
    const open = (path, words) => listen({ browser, js: false }, proxy.url + path, words)
    await expect(auditRequest({ open, site })).rejects.toThrow(complaint)
  })
}
