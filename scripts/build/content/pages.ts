import { join } from 'node:path'
import * as z from 'zod'
import type { OwnerPage } from '../../../app/content/owner-page'
import type { Article } from './articles'
import { ContentError } from './content-error'
import { date, line, optional } from './fields'

export const pageSchema = z.strictObject({
  title: line(70),
  description: line(170),
  updated: optional(date),
})

/** The terms first, as the footer lists them. */
export function toPages(folder: string, files: Article<z.output<typeof pageSchema>>[]) {
  const pages = files.map(({ frontMatter, path, contents, html }): OwnerPage => ({
    ...frontMatter,
    path,
    contents,
    html,
  }))
  const terms = pages.find(({ path }) => path === '/terms')
  if (!terms) throw new ContentError(join(folder, 'terms.md'), null, 'this file is missing')
  return [terms, ...pages.filter((page) => page !== terms)]
}
