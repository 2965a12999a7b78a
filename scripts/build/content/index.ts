import { rmSync } from 'node:fs'
import { compileBrand } from '../brand'
import { readFolder } from './read-folder'
import { writeIfChanged, writeModule } from './write-generated'

export const OWNER_FOLDER = 'owner'

export const GENERATED_FILES = 'app/generated/public'

/** Checks the owner's folder and writes `app/generated` from it. Throws at the first mistake. */
export async function generateContent() {
  const { firm, catalog, faq, guides, pages, images } = await readFolder(OWNER_FOLDER)
  const planId = catalog.plans.map(({ id }) => `'${id}'`).join(' | ')
  const pageLinks = pages.map(({ title, path }) => ({ title, path }))

  writeModule('firm', firm, "import('../platform/firm').Firm")
  writeModule('catalog', catalog, `import('../content/plan').Catalog<${planId}>`)
  writeModule('faq', faq)
  writeModule('guides', guides, "import('../content/guide').Guide[]")
  writeModule('pages', pages, "import('../content/owner-page').OwnerPage[]")
  // Apart from the pages, because the footer is in the browser's bundle.
  writeModule('page-links', pageLinks)

  rmSync(`${GENERATED_FILES}/assets`, { recursive: true, force: true })
  for (const { url, bytes } of images) writeIfChanged(GENERATED_FILES + url, bytes)
  await compileBrand(OWNER_FOLDER)
}
