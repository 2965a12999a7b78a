import { describe, expect, test } from 'vitest'
import { mailTo } from '../../../dev/harness/mail'
import { postScan, reportAt } from '../../../dev/harness/scans'
import { feedRecord } from '../../../dev/harness/wordfence-feed'
import {
  alertsTo,
  connectedSite,
  planCustomer,
  scheduledScan,
  withBackdoors,
} from '../../support/care'
import { addMember, befall } from '../../support/customers'
import { feedMatched } from '../../support/feed-matched'
import { siteForTest, useSite } from '../../support/use-site'
import { loadRecords } from '../../support/vulnerable-sites'

const site = useSite()

const SHELL = 'wp-content/uploads/shell.php'

const withPlugin =
  (slug, version = '2.3.1') =>
  ({ extensions }) =>
    void extensions.items.push({ ...extensions.items[1], slug, name: slug, version })

const kindsTo = async (email, at = site) => (await alertsTo(at, email)).map(({ kind }) => kind)

const ledgerOf = (id, key) =>
  site.sql(
    'SELECT closed_at IS NOT NULL AS closed, is_fixed FROM findings WHERE site_id = ? AND key = ? ORDER BY rowid',
    ...[id, key],
  )

const countOf = async (table, siteId) =>
  (await site.sql(`SELECT count(*) AS count FROM ${table} WHERE site_id = ?`, siteId))[0].count

const latestReport = async (id) =>
  JSON.parse(
    (
      await site.sql(
        'SELECT content FROM reports WHERE site_id = ? ORDER BY rowid DESC LIMIT 1',
        id,
      )
    )[0].content,
  )

describe('a scan', () => {
  test('tells the team and the owner of a fault once, and of its fix', async () => {
    const owner = await planCustomer(site)
    const [member, quiet] = [await addMember(site, owner), await addMember(site, owner)]
    await site.sql('UPDATE users SET wants_alerts = 0 WHERE id IN (?, ?)', quiet.id, owner.id)
    const neighbor = await planCustomer(site)
    await connectedSite(site, neighbor, 'planted.example')
    const plugin = await connectedSite(site, owner, 'planted.example')
    await plugin.scan(withBackdoors())

    const faulty = scheduledScan(plugin.url, withBackdoors(SHELL))
    const answers = await Promise.all([1, 2].map(() => postScan(site, plugin.secret, faulty)))
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 201])
    expect(await plugin.scan(withBackdoors(SHELL))).toMatchObject({
      status: 201,
      is_changed: false,
    })
    await plugin.scan(withBackdoors())

    const subjects = [
      'Urgent: the first report on planted.example',
      'Urgent: new findings on planted.example',
      'Fixed on planted.example',
    ]
    for (const email of [owner.email, member.email, site.env.CONTACT_EMAIL]) {
      const sent = (await alertsTo(site, email)).map(({ subject }) => subject)
      expect(sent.filter((subject) => subject.includes('planted'))).toEqual(subjects)
    }
    for (const { email } of [quiet, neighbor]) expect(await kindsTo(email)).toEqual([])
    const { TextBody } = mailTo(site, member.email).at(-2)
    expect(TextBody).toContain('within a day')
    expect(TextBody).toContain(plugin.account_url)
    expect(TextBody).not.toMatch(/shell\.php|backdoor/i)
    expect([await countOf('scans', plugin.id), await countOf('reports', plugin.id)]).toEqual([4, 3])
  })

  test('alerts when an open finding gains a file, even one that it had before', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    for (const files of [['a.php'], ['a.php', SHELL], ['a.php'], ['a.php', SHELL]]) {
      await plugin.scan(withBackdoors(...files))
    }
    expect(await kindsTo(owner.email)).toEqual([
      'care-first-report',
      'care-findings',
      'care-findings',
    ])
  })

  test('that could not check a finding neither closes it nor lets it alert again', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    const open = () =>
      site.sql('SELECT id FROM findings WHERE site_id = ? AND closed_at IS NULL', plugin.id)
    await plugin.scan()
    const before = await open()
    await plugin.scan((signals) => {
      for (const name of Object.keys(signals)) signals[name] = { unavailable: 'crashed' }
    })
    expect(await open()).toEqual(before)
    expect(await countOf('software_lists', plugin.id)).toBe(1)
    await plugin.scan()
    expect(await kindsTo(owner.email)).toEqual(['care-first-report'])
  })

  test('stores no report for a day’s ordinary drift, unless someone ran it by hand', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    await plugin.scanByHand()
    const drift = ({ upkeep, suspect_files, accessibility }) => {
      upkeep.autoload_bytes += 5000
      suspect_files.files += 12
      accessibility.pages.find(({ kind }) => kind === 'post').path = '/?p=99'
    }
    expect(await plugin.scan(drift)).toMatchObject({
      is_changed: false,
      report_url: plugin.account_url,
    })
    const byHand = await plugin.scanByHand()
    expect((await reportAt(byHand.report_url, owner.client)).changes.fixed).toEqual([])
    expect(await countOf('reports', plugin.id)).toBe(2)
  })

  test('that arrives late changes no finding and sends nothing', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    await plugin.scan(withBackdoors())
    await plugin.scan(withBackdoors(SHELL), new Date(Date.now() - 3_600_000))
    expect(await ledgerOf(plugin.id, 'backdoors')).toEqual([])
    expect(await kindsTo(owner.email)).toEqual(['care-first-report'])
  })

  test('with no browser carries the browser’s results forward, and calls none fixed', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    const tested = await reportAt((await plugin.scanByHand()).report_url, owner.client)
    const barriersOf = ({ findings }) => findings.filter(({ group }) => group === 'accessibility')
    const mendMarkup = ({ accessibility }) => {
      for (const page of accessibility.pages) {
        page.passed.push(...page.violations.splice(0).map(({ rule }) => rule))
      }
    }
    const addMarquee = (signals) => {
      const [home] = signals.accessibility.pages
      home.violations.push({
        rule: 'marquee',
        place: 'footer',
        pattern: '',
        count: 1,
        selectors: [],
      })
    }

    await plugin.scan((signals) => [mendMarkup, addMarquee].forEach((edit) => edit(signals)))
    const carried = await latestReport(plugin.id)
    expect(carried.browserResults.testedAt).toBe(tested.scannedAt)
    expect(barriersOf(carried)).toEqual(expect.arrayContaining(barriersOf(tested)))
    expect(carried.changes).toMatchObject({ fixed: [], new: [{ id: 'axe-marquee' }] })

    await plugin.scan(mendMarkup)
    const later = await latestReport(plugin.id)
    expect(later.browserResults.testedAt).toBe(tested.scannedAt)
    expect(later.changes.fixed).toMatchObject([{ id: 'axe-marquee' }])
    expect(later.grade.accessibility).toEqual(tested.grade.accessibility)

    const retested = await plugin.scanByHand((signals) => {
      for (const view of signals.accessibility.pages.flatMap((page) => [page, page.phone])) {
        view.passed.push(...view.violations.splice(0).map(({ rule }) => rule))
        if (view.markup) view.markup.passed.push(...view.markup.failed.splice(0))
      }
    })
    const { changes, browserResults } = await reportAt(retested.report_url, owner.client)
    expect(browserResults).toBeNull()
    expect(changes.fixed.map(({ id }) => id)).toContain('axe-color-contrast')
  })

  test('that cannot be stored with its alert stores nothing, and alerts once when sent again', async () => {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'interrupted.example')
    await plugin.scan(withBackdoors())
    const faulty = scheduledScan(plugin.url, withBackdoors(SHELL))
    await site.sql(`CREATE TRIGGER full_disk BEFORE INSERT ON outbox
      WHEN new.notification_id NOT NULL AND new.subject LIKE '%interrupted%' BEGIN SELECT RAISE(ABORT, 'full'); END`)
    const refused = await postScan(site, plugin.secret, faulty)
    await site.sql('DROP TRIGGER full_disk')
    expect(refused.status).toBe(503)
    expect((await postScan(site, plugin.secret, faulty)).status).toBe(201)
    expect(await kindsTo(owner.email)).toEqual(['care-first-report', 'care-findings'])
  })
})

describe('over weeks', () => {
  const DAY = 86_400_000
  const daysAgo = (days) => new Date(Date.now() - days * DAY)

  async function caredFor() {
    const owner = await planCustomer(site)
    const plugin = await connectedSite(site, owner, 'clinic.example')
    const news = async () => (await kindsTo(owner.email)).slice(1)
    return { ...plugin, news }
  }

  test('a script that was cleaned up is news when it returns, though its finding never closed', async () => {
    const { scan, news } = await caredFor()
    const infect = ({ stored_scripts: { options } }) => {
      options.count = options.items.push({ name: 'widget_text', does: 'hostile', hosts: [] })
    }
    for (const edit of [undefined, infect, undefined, infect, infect]) await scan(edit)
    expect(await news()).toEqual(['care-findings', 'care-findings'])
  })

  test('a scan that waited days for its administrator fixes nothing', async () => {
    const { id, scan, scanByHand, news } = await caredFor()
    await scan(withBackdoors(SHELL))
    await scanByHand(withBackdoors(), daysAgo(4))
    expect([await ledgerOf(id, 'backdoors'), await news()]).toEqual([
      [{ closed: 0, is_fixed: 0 }],
      [],
    ])
  })

  test('a site whose clock is a year behind has its scans taken in order', async () => {
    const { scan, scanByHand, news } = await caredFor()
    await scan(withBackdoors(), daysAgo(365))
    await scanByHand(withBackdoors(SHELL), daysAgo(365))
    await scan(withBackdoors(), daysAgo(365))
    expect(await news()).toEqual(['care-findings', 'care-fixed'])
  })

  test('checksums that fail once raise no alarm, and their return closes what two failures opened', async () => {
    const { id, scan, news } = await caredFor()
    const online = ({ suspect_files }) => void (suspect_files.obfuscated = { count: 0, items: [] })
    const offline = (signals) => {
      online(signals)
      signals.plugin_files = { unavailable: 'error' }
      const items = ['wp-content/plugins/akismet/license.php']
      signals.suspect_files.obfuscated_by_vendor = { count: 1, items }
    }
    for (const edit of [online, offline, online, offline]) await scan(edit)
    expect(await news()).toEqual([])
    for (const edit of [offline, online]) await scan(edit)
    expect(await news()).toEqual(['care-findings'])
    expect(await ledgerOf(id, 'obfuscated-code')).toEqual([{ closed: 1, is_fixed: 0 }])
  })

  test('a barrier that moved to a newer post is fixed there', async () => {
    const { id, scan } = await caredFor()
    const onPost = (number, isFaulty) => (signals) => {
      const post = signals.accessibility.pages.find(({ kind }) => kind === 'post')
      const barrier = { rule: 'marquee', place: 'content', pattern: 'p', count: 1, selectors: [] }
      post.path = `/?p=${number}`
      post.passed = post.passed.filter((rule) => rule !== 'marquee')
      if (isFaulty) post.violations.push(barrier)
      else post.passed.push('marquee')
    }
    for (const edit of [onPost(10, true), onPost(11, true), onPost(11, false)]) await scan(edit)
    expect(await ledgerOf(id, 'axe-marquee')).toEqual([{ closed: 1, is_fixed: 1 }])
  })

  test('a finding outlasts an outage, however old the report that unchanged scans stand on', async () => {
    const { id, scan, news } = await caredFor()
    await scan()
    await site.sql(
      "UPDATE reports SET content = json_set(content, '$.scannedAt', ?) WHERE site_id = ?",
      ...[daysAgo(100).toISOString(), id],
    )
    const outage = ({ listings }) =>
      Object.assign(
        listings.items.find(({ state }) => state === 'closed'),
        { state: 'unreachable' },
      )
    for (const edit of [undefined, outage, outage, undefined]) await scan(edit)
    expect(await ledgerOf(id, 'closed-extensions')).toEqual([{ closed: 0, is_fixed: 0 }])
    expect(await news()).toEqual([])
  })
})

describe('a new feed', () => {
  const UNRELATED = feedRecord('unrelated', { slug: 'nobody-has-this' })

  async function load(at, ...records) {
    await loadRecords(at, [UNRELATED, ...records])
    await feedMatched(at)
  }

  test('alerts exactly the organizations that run the software, once each, with no scan', async () => {
    await load(site)
    const customers = []
    for (let n = 0; n < 5; n++) customers.push(await planCustomer(site))
    const [many, patched, without, gone, lapsed] = customers
    async function scanned(customer, host, edit) {
      const plugin = await connectedSite(site, customer, host)
      await plugin.scan(edit)
      return plugin
    }
    const first = await scanned(many, 'one.example', withPlugin('booking'))
    await scanned(many, 'two.example', withPlugin('Booking'))
    await scanned(many, 'spared.example')
    await scanned(patched, 'patched.example', withPlugin('booking', '2.4.0'))
    await scanned(without, 'without.example')
    await (await scanned(gone, 'gone.example', withPlugin('booking'))).call('disconnect')
    await scanned(lapsed, 'lapsed.example', withPlugin('booking'))
    await befall(site, 'revoke', lapsed.subscription)

    const record = feedRecord('new-flaw', { slug: 'booking' })
    await load(site, record)
    await load(site, record)
    const flawMail = async (email) =>
      (await alertsTo(site, email)).filter(({ subject }) => subject.includes('disclosed'))
    const subject = 'Urgent: a newly disclosed flaw affects 2 sites'
    expect(await flawMail(many.email)).toEqual([{ kind: 'care-flaw', subject }])
    expect(await flawMail(site.env.CONTACT_EMAIL)).toEqual([{ kind: 'owner-care-flaw', subject }])
    for (const { email } of customers.slice(1)) expect(await flawMail(email)).toEqual([])
    const { TextBody } = mailTo(site, many.email).at(-1)
    expect(TextBody).toMatch(/one\.example: |two\.example: /)
    expect(TextBody).not.toMatch(/spared|booking/i)
    expect(await countOf('scans', first.id)).toBe(1)

    const before = await kindsTo(many.email)
    expect((await first.scan(withPlugin('booking'))).is_changed).toBe(true)
    expect(await kindsTo(many.email)).toEqual(before)
    await first.scan(withPlugin('booking', '2.4.0'))
    expect(await kindsTo(many.email)).toEqual([...before, 'care-fixed'])
    expect(await ledgerOf(first.id, 'vulnerable-plugin:booking')).toEqual([
      { closed: 1, is_fixed: 1 },
    ])
  })

  test('survives a crash halfway, and never calls a withdrawn record fixed', async () => {
    const own = await siteForTest()
    const customers = [await planCustomer(own), await planCustomer(own)]
    for (const [n, customer] of customers.entries()) {
      await (await connectedSite(own, customer, `site-${n}.example`)).scan()
    }
    await own.sql(`CREATE TRIGGER full_disk BEFORE INSERT ON outbox
      WHEN new.notification_id NOT NULL AND (SELECT count(*) FROM outbox WHERE kind = 'care-flaw') > 1
      BEGIN SELECT RAISE(ABORT, 'full'); END`)
    await loadRecords(own, [feedRecord('new-flaw')])
    await expect.poll(() => own.logs.join(), { timeout: 20_000 }).toContain('"job":"match-feed"')
    await own.stop('SIGKILL')
    await own.sql('DROP TRIGGER full_disk')
    await own.start()
    await feedMatched(own)

    await load(own)
    for (const { email } of customers) {
      expect(await kindsTo(email, own)).toEqual(['care-first-report', 'care-flaw'])
    }
    const rows = await own.sql(
      "SELECT closed_at, is_fixed FROM findings WHERE key LIKE 'vulnerable-%'",
    )
    expect(rows).toEqual(customers.map(() => ({ closed_at: expect.any(String), is_fixed: 0 })))
  })
})
