// Runs before each test file. The file gets its own copy of the project's modules, with none of the
// state that an earlier file in the same worker left in them. Packages stay loaded.
import { vi } from 'vitest'

vi.resetModules()
vi.unstubAllEnvs()
