import { defineConfig } from 'vitest/config'
import base from '../../vitest.config'

export default defineConfig({
  ...base,
  test: {
    ...base.test,
    include: ['tests/browsers/*.journey.ts'],
    // A browser's several processes fill a core.
    maxWorkers: 2,
    testTimeout: 240_000,
    reporters: 'verbose',
  },
})
