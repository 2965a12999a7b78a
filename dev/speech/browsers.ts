import { mkdir, mkdtemp, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import type { Desktop } from './desktop'

export type Setup = { browser: 'Chromium' | 'Firefox'; js: boolean }

export const PROGRAMS = { Chromium: 'chromium', Firefox: 'firefox-esr' }

async function chromiumArgs(profile: string, js: boolean) {
  const preferences = {
    credentials_enable_service: false,
    autofill: { profile_enabled: false },
    profile: { default_content_setting_values: { javascript: js ? 1 : 2 } },
  }
  await mkdir(join(profile, 'Default'))
  await writeFile(join(profile, 'Default/Preferences'), JSON.stringify(preferences))
  return [
    `--user-data-dir=${profile}`,
    '--force-renderer-accessibility',
    '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    '--no-proxy-server',
    '--disable-background-networking',
    '--disable-component-update',
    '--disable-gpu',
    '--no-first-run',
    '--no-default-browser-check',
    '--password-store=basic',
    '--start-maximized',
    // CI runs as root, where the sandbox cannot start. `--test-type` drops the warning about that.
    '--no-sandbox',
    '--test-type',
  ]
}

async function firefoxArgs(profile: string, js: boolean) {
  const preferences = {
    'javascript.enabled': js,
    'network.dns.disabled': true,
    'network.proxy.type': 0,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'browser.aboutwelcome.enabled': false,
    'browser.newtab.preload': false,
    'browser.preonboarding.enabled': false,
    'browser.shell.checkDefaultBrowser': false,
    'browser.startup.homepage_override.mstone': 'ignore',
    'browser.formfill.enable': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'extensions.formautofill.addresses.enabled': false,
    'security.sandbox.warn_unprivileged_namespaces': false,
    'signon.rememberSignons': false,
    'termsofuse.bypassNotification': true,
  }
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  )
  await writeFile(join(profile, 'user.js'), lines.join('\n'))
  return ['--no-remote', '--profile', profile]
}

/** An ordinary window with a new profile and no driver. It resolves no host name. */
export async function openBrowser(desktop: Desktop, { browser, js }: Setup, url: string) {
  const profile = await mkdtemp(join(desktop.home, 'profile-'))
  const args = await (browser === 'Chromium' ? chromiumArgs : firefoxArgs)(profile, js)
  return desktop.run(PROGRAMS[browser], [...args, url])
}
