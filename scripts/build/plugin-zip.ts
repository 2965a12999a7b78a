import { mkdirSync, readdirSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { strToU8, zipSync } from 'fflate'
import { accessibilityRules } from '../../app/features/audit/rules/accessibility'
import { SEVERITIES } from '../../app/features/audit/rules/rule'
import { BUILT_ZIP, PLUGIN_FOLDER } from '../../app/features/care/plugin/pair-zip'

const SOURCE = fileURLToPath(new URL('../../plugin', import.meta.url))
const AXE = dirname(createRequire(import.meta.url).resolve('axe-core'))

/** So that wp-admin names and orders the accessibility rules as the report does. */
function ruleTitles() {
  const rules = SEVERITIES.flatMap((it) =>
    accessibilityRules.filter((rule) => rule.severity === it),
  )
  return Object.fromEntries(rules.map(({ id, title }) => [id.replace(/^axe-/, ''), title]))
}

/** The plugin with axe-core in it, before it is paired to a request. */
export function zipPlugin() {
  const files: Record<string, Uint8Array> = {}
  for (const name of readdirSync(SOURCE, { recursive: true, encoding: 'utf8' }).sort()) {
    if (name === 'phpcs.xml' || !statSync(join(SOURCE, name)).isFile()) continue
    files[`${PLUGIN_FOLDER}/${name.replaceAll(sep, '/')}`] = readFileSync(join(SOURCE, name))
  }
  for (const name of ['axe.min.js', 'LICENSE', 'LICENSE-3RD-PARTY.txt']) {
    files[`${PLUGIN_FOLDER}/assets/vendor/${name}`] = readFileSync(join(AXE, name))
  }
  files[`${PLUGIN_FOLDER}/assets/rule-titles.json`] = strToU8(JSON.stringify(ruleTitles()))
  return zipSync(files)
}

export function buildPlugin() {
  mkdirSync(dirname(BUILT_ZIP), { recursive: true })
  // Swapped in whole, since a running site may be reading it.
  writeFileSync(`${BUILT_ZIP}.new`, zipPlugin())
  renameSync(`${BUILT_ZIP}.new`, BUILT_ZIP)
}
