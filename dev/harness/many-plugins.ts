type Signals = Record<'extensions' | 'listings', { items: unknown[] }>

const FLAGS = {
  offered: null,
  active: true,
  auto_update: false,
  third_party: false,
  vendor_updates: false,
}

/**
 * Gives a scan these plugins. A third each are vulnerable, current and unlisted, so that findings
 * and gaps both grow with their number. The first `updated` of them have the current version.
 */
export function installPlugins(signals: Signals, slugs: string[], updated = 0) {
  signals.extensions.items = slugs.map((slug, n) => {
    const version = n % 3 || n < updated ? '2.6' : '2.0'
    return { type: 'plugin', slug, name: slug, version, ...FLAGS }
  })
  signals.listings.items = slugs.map((slug, n) => {
    const [state, latest] = n % 3 === 2 ? ['unlisted', null] : ['listed', '2.6']
    return { type: 'plugin', slug, state, latest, updated_on: null }
  })
}
