import sharp from 'sharp'
import { isWide, type Logo } from './logo'
import type { Palette, Theme, ThemeName } from './palette'

const LOGO_REM = { height: 1.75, maxWidth: 11 }
/** Sharp on a screen with three device pixels to each CSS pixel. */
const PIXELS_PER_REM = 48

const tokens = ({ shadow, ...colors }: Theme) =>
  Object.entries(colors)
    .map(([name, hex]) => `--color-${name}: ${hex};`)
    .join('\n')

const forPages = ({ png }: Logo) =>
  sharp(png)
    .resize(LOGO_REM.maxWidth * PIXELS_PER_REM, LOGO_REM.height * PIXELS_PER_REM, { fit: 'inside' })
    .png({ palette: true })
    .toBuffer()

/** The color tokens and the `logo` class, with the pictures that the class refers to. */
export async function brandStyles(palette: Palette, logos: Record<ThemeName, Logo>) {
  const files: Record<string, string | Buffer> = {}
  async function urlOf(theme: ThemeName) {
    const logo = logos[theme]
    if (logo.inlineUrl) return `url('${logo.inlineUrl}')`
    const name = logo.png === logos.light.png ? 'logo.png' : 'logo-dark.png'
    files[name] ??= await forPages(logo)
    return `url('./${name}')`
  }
  const widthOf = ({ ratio }: Logo) =>
    `width: ${Math.min(ratio * LOGO_REM.height, LOGO_REM.maxWidth).toFixed(2)}rem;`

  async function inOwnColors(theme: ThemeName) {
    const { plate } = logos[theme]
    return `${widthOf(logos[theme])} padding: ${plate ? '0.25rem 0.375rem' : 0};
      background: ${await urlOf(theme)} center / contain no-repeat content-box border-box ${plate ?? ''};`
  }

  // Forced colors replace the saved theme's ground with the system's, so the logo follows that.
  const look = logos.light.paint
    ? `${widthOf(logos.light)} background: currentColor;
      mask: ${await urlOf('light')} center / contain no-repeat;
      @media (forced-colors: active) { background: CanvasText; }`
    : `box-sizing: content-box; border-radius: 0.375rem; ${await inOwnColors('dark')}
      @variant light { ${await inOwnColors('light')} }
      @media (forced-colors: active) {
        forced-color-adjust: none; ${await inOwnColors('dark')}
        @media (prefers-color-scheme: light) { ${await inOwnColors('light')} }
      }`

  files['brand.css'] = `/* Compiled from the owner folder. Do not edit. */
    @theme static {
      --color-*: initial;
      ${tokens(palette.dark)}
    }
    :root {
      --shadow: 0 24px 60px -24px ${palette.dark.shadow};
      @variant light {
        ${tokens(palette.light)}
        --shadow: 0 24px 60px -32px ${palette.light.shadow}66;
      }
    }
    @layer components {
      .logo {
        display: block;
        flex-shrink: ${isWide(logos.light) ? 1 : 0};
        height: ${LOGO_REM.height}rem;
        print-color-adjust: exact;
        ${look}
      }
    }\n`
  return files
}
