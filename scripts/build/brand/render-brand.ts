import { differenceCiede2000 } from 'culori'
import { drawIcons, drawSocialCard } from './images'
import { hasOneColor, isWide, showLogo } from './logo'
import { derivePalette } from './palette'
import type { Brand } from './read-brand'
import { readPicture, type Picture } from './read-picture'
import { brandStyles } from './styles'

const THEMES = ['light', 'dark'] as const

/** The brand's files by their path in `app/generated`, its module, and what to tell the owner. */
export async function renderBrand(brand: Brand) {
  const palette = derivePalette(brand.accent)
  const light = await readPicture(brand.logo)
  const dark = brand.darkLogo ? await readPicture(brand.darkLogo) : light
  const icon = brand.icon ? await readPicture(brand.icon) : dark

  const isPainted = (picture: Picture) => brand.paintLogo && !brand.darkLogo && hasOneColor(picture)
  const logos = {
    light: showLogo(light, palette, 'light', isPainted(light)),
    dark: showLogo(dark, palette, 'dark', isPainted(dark)),
  }
  const images = {
    ...(await drawIcons(showLogo(icon, palette, 'dark', isPainted(icon)), palette.dark)),
    'social-card.png': await drawSocialCard(logos.dark, palette.dark),
  }
  const files = await brandStyles(palette, logos)
  for (const [name, content] of Object.entries(images)) files[`public/${name}`] = content

  const notes = THEMES.flatMap((theme) => [
    palette[theme].accent !== brand.accent &&
      `The ${theme} theme uses ${palette[theme].accent} for the accent, since ${brand.accent} would be hard to read there.`,
    logos[theme].plate &&
      `The ${theme} theme puts the logo on a plate, since it would be hard to see. To avoid that, give a dark-colored logo and a light-colored dark_logo.`,
  ])
  if (differenceCiede2000()(palette.light.accent, palette.light.danger) < 10) {
    notes.push('The accent is close to the red of errors, so links and errors will look alike.')
  }
  if (isWide(icon)) notes.push('A wide logo is tiny in a browser tab. Give a square icon.')

  return {
    files,
    module: {
      mailColors: palette.light,
      showName: brand.showName ?? !isWide(light),
    },
    notes: notes.filter((note) => typeof note === 'string'),
  }
}
