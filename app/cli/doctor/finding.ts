export type Finding = { level: 'ok' | 'note' | 'FAIL'; text: string }

/** One check. If it throws, it is reported as failed and the other checks still run. */
export type Check = { title: string; run: () => Promise<Finding> }

export const ok = (text: string): Finding => ({ level: 'ok', text })
export const note = (text: string): Finding => ({ level: 'note', text })
export const fail = (text: string): Finding => ({ level: 'FAIL', text })
