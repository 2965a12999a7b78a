export type Notice = {
  tone: 'success' | 'error' | 'info'
  title: string
  text?: string
  links?: { label: string; href: string; inNewTab?: boolean }[]
}

const noticeOf =
  (tone: Notice['tone']) =>
  (title: string, text?: string, links?: Notice['links']): Notice => ({ tone, title, text, links })

export const successNotice = noticeOf('success')
export const errorNotice = noticeOf('error')
export const infoNotice = noticeOf('info')

export const nothingChanged = (why: string) => errorNotice('Nothing was changed', why)
