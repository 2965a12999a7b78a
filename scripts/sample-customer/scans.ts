// The sample report's scan is of a site with every fault. Here it is mended, to take them one by one.
import type { Scan, Signal, SignalName } from '../../app/features/audit/scan/payload'
import { scanWith } from '../../dev/harness/scans'

type Signals = { [Name in SignalName]: Signal<Name> }

const none = () => ({ count: 0, items: [] })

const dayFromNow = (days: number) =>
  new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10)

const SOFTWARE = ['akismet', 'example-forms', 'twentytwentyfive']

function mendSoftware({ extensions, listings, core_release, environment }: Signals) {
  extensions.items = extensions.items
    .filter(({ slug }) => SOFTWARE.includes(slug))
    .map((item) => ({ ...item, active: true, auto_update: true }))
  listings.items = extensions.items.map(({ type, slug, version }) => ({
    ...{ type, slug, state: 'listed' },
    ...{ latest: version, updated_on: dayFromNow(-20) },
  }))
  Object.assign(core_release, { status: 'latest', latest: environment.wordpress })
  environment.php = '8.4.14'
}

function mendFiles(signals: Signals) {
  const { core_files, plugin_files, suspect_files, permissions, early_code, stored_scripts } =
    signals
  const lists = [core_files, plugin_files, suspect_files, permissions, early_code, stored_scripts]
  for (const signal of lists) {
    for (const [name, value] of Object.entries(signal)) {
      if (value?.items) Object.assign(signal, { [name]: none() })
    }
  }
  plugin_files.verified = { count: 2, items: ['akismet', 'example-forms'] }
  permissions.config_readable = false
  signals.leftovers.items = []
}

function mendSettings(signals: Signals) {
  const turnOn = (signal: object, ...names: string[]) => {
    for (const [name, value] of Object.entries(signal)) {
      if (typeof value === 'boolean') Object.assign(signal, { [name]: names.includes(name) })
    }
  }
  turnOn(signals.settings, 'https', 'core_auto_updates')
  turnOn(signals.upkeep, 'object_cache', 'page_cache', 'opcache', 'backup_scheduled')
  turnOn(signals.endpoints, 'uploads_refuse_php')
  turnOn(signals.page_cache, 'hit')
  turnOn(
    signals.home_page,
    ...['hsts', 'content_security_policy', 'frame_protection', 'nosniff', 'referrer_policy'],
  )
  Object.assign(signals.upkeep, { overdue_tasks: 0, autoload_bytes: 240_000 })
  signals.accounts = {
    ...{ administrators: 2, two_step_administrators: 2 },
    ...{ recent_administrators: 0, admin_login: false },
  }
  signals.transport = {
    redirects_to_https: true,
    certificate: { issued_on: dayFromNow(-30), expires_on: dayFromNow(60) },
  }
}

const leftover = (kind: 'backup' | 'log', path: string) => (signals: Signals) =>
  signals.leftovers.items.push({ kind, path, served: true })

const FAULTS = {
  backdoor: ({ suspect_files }) =>
    (suspect_files.backdoors = { count: 1, items: ['wp-content/uploads/cache/thumb.php'] }),
  databaseDump: leftover('backup', 'backup-[name].sql'),
  debugLog: leftover('log', 'wp-content/debug.log'),
  oldPlugin: ({ listings }) =>
    Object.assign(listings.items.find(({ slug }) => slug === 'example-forms') ?? {}, {
      latest: '2.6.0',
    }),
  noBackups: ({ upkeep }) => (upkeep.backup_scheduled = false),
  noTwoStep: ({ accounts }) => (accounts.two_step_administrators = 0),
  adminLogin: ({ accounts }) => (accounts.admin_login = true),
  fileEditing: ({ settings }) => (settings.file_editing = true),
  openRegistration: ({ settings }) => (settings.registration_open = true),
  noHsts: ({ home_page }) => (home_page.hsts = false),
  xmlrpc: ({ endpoints }) => (endpoints.xmlrpc = true),
} satisfies Record<string, (signals: Signals) => unknown>

export type Fault = keyof typeof FAULTS

/** What a site with these faults sends now. A scheduled scan has no browser. */
export function scanOf(url: string, faults: Fault[], isScheduled: boolean): Scan {
  const scan = scanWith()
  const signals: Signals = scan.signals
  for (const mend of [mendSoftware, mendFiles, mendSettings]) mend(signals)
  for (const fault of faults) FAULTS[fault](signals)

  const { accessibility } = signals
  accessibility.pages = accessibility.pages
    .filter(({ markup }) => markup?.failed.length === 0)
    .map(({ markup, phone, ...page }) => {
      const tested = { ...page, violations: [] }
      if (!isScheduled) return { ...tested, markup, phone: phone && { ...phone, violations: [] } }
      const passed = markup?.passed ?? []
      return { ...tested, engine: 'static', browser_problem: 'scheduled', passed, undecided: [] }
    })
  return { ...scan, site_url: url, scanned_at: new Date().toISOString(), scheduled: isScheduled }
}
