/** `npm run test:long` sets this, for the sizes that CI has no time for. */
export const isLongRun = Boolean(process.env.LONG_TESTS)
