import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { writeIfChanged, writeModule } from '../content/write-generated'
import { readBrand, type Brand } from './read-brand'

const COMPILER = 'scripts/build/brand'
const GENERATED = 'app/generated'
const LAST_RUN = `${GENERATED}/brand-run.json`

type Run = { hash: string; files: string[]; notes: string[] }

function hashInputs(brand: Brand) {
  const compiler = readdirSync(COMPILER).map((name) => join(COMPILER, name))
  const hash = createHash('sha256').update(JSON.stringify(brand))
  for (const file of [brand.logo, brand.darkLogo, brand.icon, 'package-lock.json', ...compiler]) {
    if (file) hash.update(readFileSync(file))
  }
  return hash.digest('hex')
}

function finishedRun(hash: string) {
  try {
    const run = JSON.parse(readFileSync(LAST_RUN, 'utf8')) as Run
    return run.hash === hash && run.files.every((name) => existsSync(join(GENERATED, name))) && run
  } catch {
    return false
  }
}

async function run(brand: Brand, hash: string): Promise<Run> {
  // Imported late, so that an unchanged brand does not wait for the image libraries.
  const { renderBrand } = await import('./render-brand')
  const { files, module, notes } = await renderBrand(brand)
  // Emptied first, so that a run that is cut short is not taken for the one before it.
  writeIfChanged(LAST_RUN, '')
  for (const [name, content] of Object.entries(files))
    writeIfChanged(join(GENERATED, name), content)
  writeModule('brand', module)
  const finished = { hash, files: [...Object.keys(files), 'brand.ts'], notes }
  writeIfChanged(LAST_RUN, JSON.stringify(finished))
  return finished
}

/** Writes the colors, the logo, the icons and the sharing image, unless nothing has changed. */
export async function compileBrand(folder: string) {
  const brand = readBrand(folder)
  const hash = hashInputs(brand)
  const { notes } = finishedRun(hash) || (await run(brand, hash))
  for (const note of notes) console.log(`${join(folder, 'brand.yaml')}: ${note}`)
}
