import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'

/** Leaves an unchanged file alone, so that the development server reloads only what changed. */
export function writeIfChanged(file: string, content: string | Buffer) {
  if (existsSync(file) && readFileSync(file).equals(Buffer.from(content))) return
  mkdirSync(dirname(file), { recursive: true })
  writeFileSync(file, content)
}

/** Writes `app/generated/<name>.ts`, whose default export is `value`, of the given type. */
export function writeModule(name: string, value: unknown, type?: string) {
  const declared = `const value${type ? `: ${type}` : ''} = ${JSON.stringify(value, null, 2)}`
  const source = `// Compiled from the owner folder. Do not edit.\n${declared}\nexport default value\n`
  writeIfChanged(`app/generated/${name}.ts`, source)
}
