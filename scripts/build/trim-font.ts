import subsetFont from 'subset-font'
import type { Plugin } from 'vite'

// The range of `@font-face` in ui/styles/tokens.css.
const WEIGHTS = { min: 400, max: 600 }

// Through the arrows and mathematical signs, which is all that the Latin file has.
const CHARACTERS = String.fromCodePoint(...Array.from({ length: 0x2300 }, (_, code) => code))

/** The font is most of a reading page's bytes, so it keeps only the weights that are used. */
export function trimFont(): Plugin {
  return {
    name: 'trim-font',
    async generateBundle(_options, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== 'asset' || !file.fileName.endsWith('.woff2')) continue
        file.source = await subsetFont(Buffer.from(file.source), CHARACTERS, {
          targetFormat: 'woff2',
          variationAxes: { wght: WEIGHTS },
          // The license's text and address.
          preserveNameIds: [13, 14],
        })
      }
    },
  }
}
