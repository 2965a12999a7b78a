export const viewLabels = {
  urgent: 'Urgent findings',
  silent: 'Silent',
  unconnected: 'Not connected',
  uncovered: 'No care',
}

export type View = keyof typeof viewLabels

export const views = Object.keys(viewLabels) as View[]
