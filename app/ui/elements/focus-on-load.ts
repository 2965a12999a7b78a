/** Spread on a heading or a notice to start reading there. It needs no script. */
export const focusOnLoad = { tabIndex: -1, autoFocus: true } as const
