import type { Message } from 'postmark'
import { escapeHtml } from './loopback'

export function inboxPage(messages: Message[]) {
  const rows = messages.map(
    ({ To = '', Subject }, index) =>
      `<tr><td>${escapeHtml(To)}</td><td><a href="/messages/${index}">${escapeHtml(Subject)}</a></td>
       <td><a href="/messages/${index}.txt">Text part</a></td></tr>`,
  )
  const list = `<table><tr><th>To</th><th>Subject</th><th>Also as</th></tr>${rows.reverse().join('')}</table>`
  return `<!DOCTYPE html><html lang="en"><meta name="viewport" content="width=device-width">
    <meta name="color-scheme" content="light dark"><title>Inbox</title>
    <style>body{font:16px/1.5 system-ui;margin:2rem}td,th{padding:.5rem 2rem .5rem 0;text-align:left}</style>
    <main><h1>Inbox</h1><p>What the site has mailed, newest first. <a href="/">Refresh</a></p>
    ${rows.length > 0 ? list : '<p>Nothing yet.</p>'}</main></html>`
}
