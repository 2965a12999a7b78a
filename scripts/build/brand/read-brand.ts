import { readdirSync } from 'node:fs'
import { join, sep } from 'node:path'
import { formatHex, parse } from 'culori'
import * as z from 'zod'
import { optional, yesOrNo } from '../content/fields'
import { readText } from '../content/read-text'
import { parseYaml } from '../content/read-yaml'

const NOT_A_COLOR = 'must be one solid color, such as "#ff6600"'

const color = z
  .string({ error: NOT_A_COLOR })
  .transform((text) => parse(text.trim().toLowerCase()))
  .refine((parsed) => parsed && (parsed.alpha ?? 1) === 1, NOT_A_COLOR)
  .transform((parsed) => formatHex(parsed) ?? '')

function schemaFor(folder: string) {
  // By exact name, so that what builds on a Mac also builds on the server.
  const pictures = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => name.replaceAll(sep, '/'))
    .filter((name) => /\.(svg|png|jpe?g|webp)$/i.test(name))
  const choices = pictures.filter((name) => !name.includes('/')).join(', ') || 'none'
  const picture = z
    .string()
    .refine(
      (name) => pictures.includes(name),
      `must be the exact name of an SVG or PNG file in this folder, which has: ${choices}`,
    )
    .transform((name) => join(folder, name))
  return z.strictObject({
    accent: color,
    logo: picture,
    paint_logo: optional(yesOrNo),
    dark_logo: optional(picture),
    icon: optional(picture),
    show_name: optional(yesOrNo),
  })
}

/** Unquoted, YAML takes `#ff6600` for a comment. */
const quoteAccent = (text: string) =>
  text.replace(/^accent:[ \t]*[“‘]?(#?[\da-f]{3,8})[”’]?(?=\s|$)/im, "accent: '$1'")

export function readBrand(folder: string) {
  const file = join(folder, 'brand.yaml')
  const { value } = parseYaml(file, quoteAccent(readText(file)), schemaFor(folder))
  const { paint_logo, dark_logo, show_name, ...brand } = value
  return { ...brand, paintLogo: paint_logo ?? true, darkLogo: dark_logo, showName: show_name }
}

export type Brand = ReturnType<typeof readBrand>
