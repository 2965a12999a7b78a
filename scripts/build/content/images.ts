import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { dirname, isAbsolute, join, relative } from 'node:path'
import sharp from 'sharp'

export type Image = { url: string; width: number; height: number; bytes: Buffer }

/** Twice the width of an article's column, for dense screens. */
const MAX_WIDTH = 1408

const FORMATS = ['png', 'jpeg', 'webp']

function decoded(href: string) {
  try {
    return decodeURIComponent(href)
  } catch {
    return href
  }
}

/** A picture beside `article`, made fit for the web: upright, scaled down and without metadata. */
export async function readImage(
  article: string,
  href: string,
  mistake: (reason: string) => Error,
): Promise<Image> {
  const folder = dirname(article)
  const file = join(folder, decoded(href))
  if (/^[a-z]+:/i.test(href) || isAbsolute(href) || relative(folder, file).startsWith('..')) {
    throw mistake(
      `the image ${href} must be a file in ${folder}: pages load nothing from elsewhere`,
    )
  }
  if (!existsSync(file)) throw mistake(`there is no image ${file}. Capitals count in its name`)

  try {
    const source = sharp(readFileSync(file), { autoOrient: true })
    if (!FORMATS.includes((await source.metadata()).format)) throw new Error('another format')
    const { data: bytes, info } = await source
      .resize({ width: MAX_WIDTH, withoutEnlargement: true })
      .webp({ quality: 85 })
      .toBuffer({ resolveWithObject: true })
    const hash = createHash('sha256').update(bytes).digest('hex').slice(0, 12)
    return { url: `/assets/image-${hash}.webp`, width: info.width, height: info.height, bytes }
  } catch {
    throw mistake(`the image ${href} is not a whole PNG, JPEG or WebP file`)
  }
}
