import { setFlagsFromString } from 'node:v8'

/** V8 flags that save memory. See "Workarounds" in docs/architecture.md. */
export function limitMemory() {
  setFlagsFromString('--heap-growing-percent=30')
  // Keeps the young generation small. V8 reads --max-semi-space-size only before this runs.
  setFlagsFromString('--semi-space-growth-factor=1')
  setFlagsFromString('--no-wasm-tier-up')
  setFlagsFromString('--no-wasm-dynamic-tiering')
}
