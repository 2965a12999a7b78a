import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'

export const PLUGIN_FOLDER = 'care-audit'
export const BUILT_ZIP = 'build/audit-plugin.zip'

export interface PluginConfig {
  /** The brand, which is a setting and so cannot be built in. */
  provider: string
  url: string
  /** Empty in the generic download, which asks for a code. */
  code: string
  /** An email, or an organization's name. */
  recipient: string
  /** Set if a plan or a trial is likely to cover the site, which makes connecting the next step. */
  care?: '1'
}

const phpString = (text: string) => `'${text.replace(/[\\']/g, '\\$&')}'`

/** PHP rather than JSON, so that a web server never serves the pairing code. */
function configFile(config: PluginConfig) {
  const entries = Object.entries(config).map(([key, text]) => `    '${key}' => ${phpString(text)},`)
  return `<?php\n\ndefined('ABSPATH') || exit;\n\nreturn [\n${entries.join('\n')}\n];\n`
}

/** The built zip, with the provider's name on it and one request's config in it. */
export function pairZip(built: Uint8Array, config: PluginConfig) {
  const files = unzipSync(built)
  // The name goes inside a PHP comment, which it must not be able to close.
  const name = config.provider.replace(/[*?<>\s]+/g, ' ').trim()
  for (const file of ['care-audit.php', 'readme.txt']) {
    const path = `${PLUGIN_FOLDER}/${file}`
    const source = files[path]
    if (!source) throw new Error(`The built plugin has no ${file}`)
    files[path] = strToU8(strFromU8(source).replace('Site Audit', () => `${name} Audit`))
  }
  files[`${PLUGIN_FOLDER}/config.php`] = strToU8(configFile(config))
  return zipSync(files, { level: 1 })
}
