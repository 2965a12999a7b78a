import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { once } from '../once'

const packageRoot = once(() => {
  let folder = dirname(fileURLToPath(import.meta.url))
  while (!existsSync(join(folder, 'package.json')) && folder !== dirname(folder)) {
    folder = dirname(folder)
  }
  return folder
})

/** A file that ships with the site, wherever it is installed and whatever the working folder. */
export const packagePath = (...parts: string[]) => join(packageRoot(), ...parts)
