/** A record in the shape of Wordfence Intelligence v3, about software that does not exist. */
export function feedRecord(id: string, { slug = 'example-forms', type = 'plugin', ...rest } = {}) {
  return {
    id,
    title: `Example Forms <= 2.3.9 - Test record ${id}`,
    software: [
      {
        type,
        name: 'Example Forms',
        slug,
        affected_versions: {
          '* - 2.3.9': {
            from_version: '*',
            from_inclusive: true,
            to_version: '2.3.9',
            to_inclusive: true,
          },
        },
        patched: true,
        patched_versions: ['2.4.0'],
      },
    ],
    informational: false,
    description: 'A made-up flaw, for tests. '.repeat(12),
    remediation: 'Update to version 2.4.0.',
    references: [`https://www.wordfence.com/threat-intel/vulnerabilities/id/${id}`],
    cwe: null,
    cvss: {
      vector: 'CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H',
      score: 9.8,
      rating: 'Critical',
    },
    cve: 'CVE-0000-0001',
    published: '2026-11-02 00:00:00',
    updated: null,
    copyrights: {
      message: 'This record contains material that is subject to copyright',
      holder: {
        notice: 'Copyright Test Holder',
        license: 'Reproduce this notice wherever the record is shown. '.repeat(10).trim(),
        license_url: 'https://license.example/terms',
      },
    },
    ...rest,
  }
}

export const feedOf = (...records: { id: string }[]) =>
  JSON.stringify(Object.fromEntries(records.map((record) => [record.id, record])))
