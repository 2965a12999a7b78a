import { industries } from '../../../app/content/industries'
import { compileBrand } from '../brand'
import { compileContent } from './compile'
import { writeModule } from './write-generated'

export const OWNER_FOLDER = 'owner'

/** Checks the owner's folder and writes `app/generated` from it. Throws at the first mistake. */
export async function generateContent() {
  const guides = compileContent(`${OWNER_FOLDER}/guides`, industries)
  writeModule('guides', guides, "import('~/content/guide').Guide[]")
  await compileBrand(OWNER_FOLDER, 'Rampart')
}
