import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

async function rulesBrokenBy(filePath, source) {
  const [{ messages }] = await eslint.lintText(`${source}\n`, { filePath })
  return messages.map(({ ruleId }) => ruleId)
}

const ACCOUNTS = 'app/features/accounts/paths.ts'

test.each([
  [ACCOUNTS, "import '~/features/billing/products'"],
  [ACCOUNTS, "import '../billing/products'"],
  [ACCOUNTS, "export type { Product } from '../billing/products'"],
  [ACCOUNTS, "await import('../billing/products')"],
  ['app/features/marketing/home/faq.tsx', "import '../../admin/paths'"],
  ['app/features/audit/report/grade.ts', "import '~/platform/db/client.server'"],
  ['app/features/audit/report/grade.ts', "import '~/features/accounts/paths'"],
  ['scripts/demo.ts', "import '../tests/support/scratch'"],
  ['app/platform/time.ts', "import '../content/catalog'"],
  ['app/ui/shell/site.ts', "import '~/features/accounts/paths'"],
  ['app/routes/theme.ts', "import '~/server/boot'"],
])('%s may not %s', async (file, source) => {
  expect(await rulesBrokenBy(file, source)).toEqual(['import-x/no-restricted-paths'])
})

test('a feature may import the features below it', async () => {
  const source = "import '~/features/accounts/paths'"
  expect(await rulesBrokenBy('app/features/billing/paths.ts', source)).toEqual([])
})

test('business logic may not import Remix', async () => {
  const file = 'app/features/care/scans/receive-scan.server.ts'
  expect(await rulesBrokenBy(file, "import '@remix-run/node'")).toEqual(['no-restricted-imports'])
})
