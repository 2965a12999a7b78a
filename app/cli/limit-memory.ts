import { setFlagsFromString } from 'node:v8'

/** V8 flags that save memory. See "Workarounds" in docs/architecture.md. */
export function limitMemory() {
  setFlagsFromString('--heap-growing-percent=30')
  setFlagsFromString('--no-wasm-tier-up')
  setFlagsFromString('--no-wasm-dynamic-tiering')
}
