import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { cp, mkdir, writeFile } from 'node:fs/promises'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { scratchFolder } from '../../support/scratch'
import { releases } from './releases'
import { openReleased } from './rows'

/** Prisma's own comparison. It exits with 0 when the two agree, and with 2 when they differ. */
async function compareSchemaWithMigrations(folder) {
  const from = ['--from-migrations', join(folder, 'migrations')]
  const to = ['--to-schema', join(folder, 'schema')]
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    ['node_modules/prisma/build/index.js', 'migrate', 'diff', ...from, ...to, '--exit-code'],
    {
      encoding: 'utf8',
      // Without CHECKPOINT_DISABLE, the command line calls Prisma's servers.
      env: { ...process.env, DATA_DIR: await scratchFolder(), CHECKPOINT_DISABLE: '1' },
    },
  )
  return { status, output: stdout + stderr }
}

test('the migrations build exactly the Prisma schema', async () => {
  const { status, output } = await compareSchemaWithMigrations('prisma')
  const advice = 'To add what is missing: npx prisma migrate dev --create-only --name <what>'
  expect(status, `${output}\n${advice}`).toBe(0)
  expect(output).toContain('No difference detected')
})

// Each model differs from its table in the one way that its name says.
const DRIFTED_MODELS = {
  NewTable: '',
  NewColumn: 'value String?\n extra String?',
  NewType: 'value Int?',
  NewNotNull: 'value String',
  NewDefault: 'value String? @default("x")',
  NewIndex: 'value String?\n @@index([value])',
  NewForeignKey: `value String?
    parent NewForeignKey? @relation("tree", fields: [value], references: [id])
    children NewForeignKey[] @relation("tree")`,
}

test('the comparison sees every kind of change that lacks a migration', async () => {
  const folder = await scratchFolder()
  await cp('prisma', folder, { recursive: true })
  const models = Object.entries({ ...DRIFTED_MODELS, Unchanged: 'value String?' })
  await writeFile(
    join(folder, 'schema/drift.prisma'),
    models.map(([name, body]) => `model ${name} {\n id String @id\n ${body}\n}\n`).join(''),
  )
  await mkdir(join(folder, 'migrations/29990101000000_drift'))
  await writeFile(
    join(folder, 'migrations/29990101000000_drift/migration.sql'),
    models
      .filter(([name]) => name !== 'NewTable')
      .map(([name]) => `CREATE TABLE "${name}" ("id" TEXT NOT NULL PRIMARY KEY, "value" TEXT);\n`)
      .join(''),
  )

  const { status, output } = await compareSchemaWithMigrations(folder)
  expect(status, output).toBe(2)
  for (const name of Object.keys(DRIFTED_MODELS)) expect(output).toContain(name)
  expect(output).not.toContain('Unchanged')
})

test.each(releases)('the migrations that $name applied are unchanged', async (release) => {
  const released = await openReleased(release)
  const ledger = await released('SELECT migration_name, checksum FROM _prisma_migrations')
  expect(ledger).not.toHaveLength(0)
  for (const { migration_name: name, checksum } of ledger) {
    const sql = readFileSync(`prisma/migrations/${name}/migration.sql`, 'utf8')
    const checksums = ['\n', '\r\n'].map((ending) =>
      createHash('sha256').update(sql.replace(/\r?\n/g, ending)).digest('hex'),
    )
    expect(checksums, `${name} was released, so it must not be edited`).toContain(checksum)
  }
})
