import assert from 'node:assert/strict'
import { mkdirSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, sep } from 'node:path'
import { gunzipSync } from 'node:zlib'

/** A fixture is committed, so one that names a folder of the recording machine is refused. */
export function writeFixture(folder: string, files: Record<string, string | Buffer>) {
  for (const [name, content] of Object.entries(files)) {
    const text = name.endsWith('.gz') ? gunzipSync(content) : content
    for (const path of [tmpdir() + sep, process.cwd() + sep]) {
      assert.ok(!text.includes(path), `${name} holds the local path ${path}`)
    }
  }
  mkdirSync(folder, { recursive: true })
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content)
}
