import 'react'

// React 18 passes these through, but its types predate them.
declare module 'react' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- merging needs the same parameter
  interface HTMLAttributes<T> {
    popover?: 'auto'
    popovertarget?: string
    inert?: ''
  }
}
