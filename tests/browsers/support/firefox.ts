import { LogInspector } from 'selenium-webdriver'
import { requireProgram } from '../../../dev/harness/programs'
import type { Engine } from './engine'
import { startSession } from './processes'

const NO_CALLING_OUT = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.newtabpage.enabled': false,
  'browser.region.network.url': '',
  'browser.safebrowsing.downloads.enabled': false,
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.healthreport.uploadEnabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'datareporting.usage.uploadEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.getAddons.cache.enabled': false,
  'extensions.systemAddon.update.enabled': false,
  'extensions.update.enabled': false,
  'media.gmp-manager.updateEnabled': false,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disablePrefetch': true,
  'network.proxy.allow_bypass': false,
  'network.proxy.failover_direct': false,
  'network.trr.mode': 5,
  'services.settings.server': 'data:,#remote-settings-dummy/v1',
  'toolkit.telemetry.enabled': false,
}

export const firefox: Engine = {
  name: 'Firefox',
  async launch({ js, home, proxyPort }) {
    const proxy = `127.0.0.1:${proxyPort}`
    const driver = await startSession(
      ['geckodriver', '--websocket-port=0', `--profile-root=${home}`],
      // Without the last, a release build ignores `services.settings.server`.
      { PATH: process.env.PATH, HOME: home, MOZ_REMOTE_SETTINGS_DEVTOOLS: '1' },
      {
        browserName: 'firefox',
        webSocketUrl: true,
        proxy: { proxyType: 'manual', httpProxy: proxy, sslProxy: proxy },
        'moz:firefoxOptions': {
          binary: requireProgram('firefox-esr'),
          args: ['--headless'],
          prefs: { ...NO_CALLING_OUT, 'javascript.enabled': js },
        },
      },
    )

    const errors: string[] = []
    const log = await LogInspector(driver)
    await log.onLog(({ level, text }) => level === 'error' && errors.push(text))

    return {
      driver,
      errors: async () => errors,
      // Through BiDi, because Firefox's window cannot be as narrow as a phone.
      async setViewport(viewport) {
        const params = { context: await driver.getWindowHandle(), viewport }
        await (await driver.getBidi()).send({ method: 'browsingContext.setViewport', params })
      },
    }
  },
}
