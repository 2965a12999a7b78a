import { describe, expect, test } from 'vitest'
import { takeawaysOf } from '~/features/audit/report/summarize'
import { forms, ids, judgeFirstPlugin } from '../../support/judging'

const tally = (...items) => ({ count: items.length, items })

describe('a scan by plugin 1.0', () => {
  test('of ordinary things raises no alarm', () => {
    const report = judgeFirstPlugin((signals) => {
      const { suspect_files: files, core_files: core, plugin_files: plugins } = signals
      for (const kind of ['backdoors', 'obfuscated', 'disguised', 'server_rules'])
        files[kind] = tally()
      files.php_in_uploads = tally('wp-content/uploads/firewall/log.php')
      core.modified = plugins.modified = tally()
      core.unknown = tally('wp-admin/.htaccess', 'wp-admin/php.ini')
      core.extra_in_root = tally('wordfence-waf.php')
      plugins.added = tally('wp-content/plugins/a/index.php')
      signals.stored_scripts = { options: tally('widget_custom_html'), posts: tally() }
      signals.leftovers.items = [
        { kind: 'backup', path: 'press-kit.zip', served: true },
        { kind: 'secrets', path: 'wp-content/plugins/a/.env', served: true },
      ]
    })
    const alarms = report.findings.filter(
      ({ group, severity }) =>
        /malware|integrity|exposure/.test(group) && /critical|high/.test(severity),
    )

    expect(ids(alarms)).toEqual([])
    expect(takeawaysOf(report).join()).not.toContain('compromised')
    expect(report.finding('unexplained-downloads').evidence).toHaveLength(2)
    expect(report.finding('root-unknown').fix).toContain('auto_prepend_file')
    expect(report.check('exposed-backups').gaps).toEqual([expect.stringContaining('only by name')])
  })

  test('still has its backdoor and its dump reported', () => {
    const report = judgeFirstPlugin()

    expect(report.finding('backdoors')).toMatchObject({ severity: 'critical', breakIn: true })
    expect(report.finding('exposed-backups')).toMatchObject({
      severity: 'high',
      uncertain: expect.stringContaining('went by names'),
    })
  })

  test('gets no pass for a plugin’s name, and none for what it does not collect', () => {
    const report = judgeFirstPlugin((signals) => {
      const idle = ['updraftplus', 'two-factor'].map((slug) => ({ ...forms(signals), slug }))
      signals.extensions.items.push(...idle)
      signals.upkeep.page_cache = signals.settings.https = true
    })
    const checks = 'backups two-step-sign-in page-cache certificate recent-administrators'

    for (const id of checks.split(' ')) {
      expect(report.check(id), id).toMatchObject({
        status: 'not_checked',
        gaps: [expect.stringContaining('does not collect this')],
      })
    }
  })
})
