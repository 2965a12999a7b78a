import type { Advisory, VulnerabilityData } from '../feed/advisory'

function fakeAdvisory(
  type: string,
  slug: string,
  title: string,
  score: number,
  fixedIn: string,
): Advisory {
  return {
    id: `sample-${slug}-${fixedIn}`,
    type,
    slug,
    title: `${title} (made up for this sample)`,
    url: null,
    cve: null,
    score,
    informational: false,
    ranges: [{ from: '*', fromInclusive: true, to: fixedIn, toInclusive: false }],
    patchedIn: [fixedIn],
    notices: [],
  }
}

/** The test site's plugins do not exist, so no real feed has records about them. */
export function sampleVulnerabilities(now: Date): VulnerabilityData {
  const advisories = [
    fakeAdvisory('plugin', 'example-forms', 'SQL injection with no login needed', 9.8, '2.4.0'),
    fakeAdvisory(
      'plugin',
      'example-forms',
      'Stored cross-site scripting in field labels',
      6.4,
      '2.5.2',
    ),
    fakeAdvisory(
      'theme',
      'example-classic',
      'Cross-site request forgery in the options page',
      4.3,
      '1.2',
    ),
  ]
  const loadedAt = now.toISOString()
  const source = 'Made-up records'
  return {
    summary: { source, records: advisories.length, dataDate: loadedAt.slice(0, 10), loadedAt },
    advisories,
  }
}
