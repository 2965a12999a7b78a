import { expect, test } from 'vitest'
import { feedRecord } from '../../../dev/harness/wordfence-feed'
import { dataOf, forms, ids, itemOf, judge } from '../../support/judging'

const NONE = { count: 0, items: [] }

const offline = (signals) => {
  for (const name of ['core_release', 'listings', 'core_files', 'plugin_files']) {
    signals[name] = { unavailable: 'wordpress_org_unreachable' }
  }
}

function addUnlistedPlugin(signals) {
  const ours = { slug: 'our-own', name: 'Our Own' }
  signals.extensions.items.push({ ...forms(signals), ...ours })
  signals.listings.items.push({
    type: 'plugin',
    ...ours,
    state: 'unlisted',
    latest: null,
    updated_on: null,
  })
  signals.plugin_files.unverified.count++
  signals.plugin_files.unverified.items.push(ours.slug)
}

test('a second scan tells fixed from new, changed and merely unseen', () => {
  const { changes } = judge(
    (signals) => {
      signals.settings.file_editing = false
      signals.settings.errors_shown = true
      signals.suspect_files.backdoors = { count: 1, items: ['another.php'] }
      signals.endpoints.xmlrpc = null
      signals.listings.items.find(({ state }) => state === 'closed').state = 'unreachable'
    },
    { previous: judge() },
  )

  expect(ids(changes.fixed)).toEqual(['file-editing'])
  expect(ids(changes.new)).toEqual(['errors-shown'])
  expect(ids(changes.changed)).toEqual(['backdoors'])
  expect(ids(changes.notRechecked)).toEqual(['closed-extensions', 'xmlrpc'])
})

test('a fix counts although some other plugin can no longer be checked', () => {
  const { changes } = judge(
    (signals) => {
      forms(signals).version = '2.6.0'
      signals.plugin_files.modified = NONE
      addUnlistedPlugin(signals)
    },
    { previous: judge() },
  )
  expect(ids(changes.fixed)).toEqual(['plugin-modified', 'plugin-versions'])
})

test('what dropped out of sight is not fixed', () => {
  const { changes } = judge(
    ({ listings, plugin_files, suspect_files }) => {
      Object.assign(itemOf(listings, 'example-forms'), { state: 'unlisted', latest: null })
      Object.assign(plugin_files, {
        modified: NONE,
        unverified: { count: 1, items: ['example-forms'] },
      })
      Object.assign(suspect_files, {
        backdoors: NONE,
        skipped: 1,
        skipped_paths: ['wp-content/plugins/example-slider/'],
      })
    },
    { previous: judge() },
  )

  expect(changes.fixed).toEqual([])
  expect(ids(changes.notRechecked)).toEqual(['backdoors', 'plugin-modified', 'plugin-versions'])
})

test('a file is neither fixed nor new because its plugin lost or regained its checksums', () => {
  const unverified = ({ plugin_files, suspect_files }) => {
    plugin_files.verified.items = plugin_files.verified.items.filter(
      (it) => it !== 'example-slider',
    )
    suspect_files.backdoors = NONE
  }

  expect(ids(judge(unverified, { previous: judge() }).changes.notRechecked)).toEqual(['backdoors'])
  expect(ids(judge(undefined, { previous: judge(unverified) }).changes.firstSeen)).toEqual([
    'backdoors',
  ])
})

test('what an offline scan could not see is first seen, not new', () => {
  const { changes } = judge(undefined, { previous: judge(offline) })

  expect(changes.new).toEqual([])
  expect(ids(changes.firstSeen)).toEqual(
    expect.arrayContaining(['core-modified', 'theme-versions']),
  )
})

test('weak scans in between lose no history', () => {
  const weak = judge(offline, { previous: judge(offline, { previous: judge() }) })
  const mend = ({ core_files }) => (core_files.missing = NONE)
  const { changes, carried } = judge(mend, { previous: weak })

  expect(ids(weak.changes.notRechecked)).toContain('core-missing')
  expect(ids(changes.fixed)).toEqual(['core-missing'])
  expect([changes.new, changes.firstSeen, changes.notRechecked, carried].flat()).toEqual([])
})

test('evidence in other words is new only if the same plugin wrote both', () => {
  const previous = judge()
  previous.finding('file-editing').evidence = ['Other words']
  expect(ids(judge(undefined, { previous }).changes.changed)).toEqual(['file-editing'])

  previous.scope.plugin = '1.1.0'
  expect(judge(undefined, { previous }).changes.changed).toEqual([])
})

test('a vulnerability is fixed by an update, not by its record leaving the feed', () => {
  const vulnerabilities = dataOf(feedRecord('a'))
  const previous = judge(undefined, { vulnerabilities })
  const update = (signals) => (forms(signals).version = '2.4.0')

  expect(judge(undefined, { previous, vulnerabilities: dataOf() }).changes.fixed).toEqual([])
  expect(ids(judge(update, { previous, vulnerabilities }).changes.fixed)).toEqual([
    'vulnerable-plugin:example-forms',
  ])
})

test('a check whose test was superseded fixes nothing, and makes no file new', () => {
  const forget = ({ leftovers }) => (leftovers.items = [])
  const superseded = ['exposed-secrets', 'exposed-backups']
  const after = (previous, edit?) =>
    judge(edit, { previous: { ...previous, scope: { ...previous.scope, superseded } } }).changes

  expect(ids(after(judge(), forget).notRechecked)).toEqual(superseded)
  expect(ids(after(judge(forget)).firstSeen)).toEqual(superseded)
})
