import { parse } from 'node-html-parser'
import { ADMIN, type Site } from './site'

/** Uses wp-admin as a browser with no JavaScript would, by posting the forms that it is given. */
export async function signIn(site: Site, { login, password } = ADMIN) {
  const cookies = new Map([['wordpress_test_cookie', 'WP Cookie check']])
  const durations: number[] = []

  async function request(url: string, fields?: Record<string, string>): Promise<Response> {
    const started = performance.now()
    const response = await site.fetch(url, {
      method: fields ? 'POST' : 'GET',
      body: fields && new URLSearchParams(fields),
      headers: { Cookie: [...cookies].map((cookie) => cookie.join('=')).join('; ') },
      redirect: 'manual',
    })
    durations.push(performance.now() - started)
    for (const cookie of response.headers.getSetCookie()) {
      const [, name = '', value = ''] = /^(.*?)=([^;]*)/.exec(cookie) ?? []
      cookies.set(name, value)
    }
    const location = response.headers.get('Location')
    return location ? request(new URL(location, url).href) : response
  }

  const logIn = (redirect_to: string) =>
    request(site.loginUrl, { log: login, pwd: password, redirect_to })
  await logIn(site.url)

  const admin = {
    request,
    logIn,
    durations,
    screenUrl: `${site.adminUrl}admin.php?page=care-audit`,
    screen: parse(''),

    async open() {
      admin.screen = parse(await (await request(admin.screenUrl)).text())
    },

    async follow(label: string) {
      const link = admin.screen.querySelectorAll('.care-audit a').find(({ text }) => text === label)
      if (!link) throw new Error(`No "${label}" link in: ${admin.text()}`)
      admin.screen = parse(await (await request(link.attributes.href ?? '')).text())
    },

    async connect(fields = {}) {
      await admin.open()
      await admin.follow('Set up scheduled scans')
      await admin.press('Agree and stay connected', fields)
    },

    text: () => admin.screen.querySelector('.care-audit')?.text.replace(/\s+/g, ' ') ?? '',

    button: (label: string) =>
      admin.screen.querySelectorAll('.care-audit button').find(({ text }) => text === label),

    async submit(label: string, fields = {}) {
      const button = admin.button(label)
      const form = button?.closest('form')
      if (!button || !form)
        throw new Error(`No "${label}" button in: ${admin.text() || admin.screen.text}`)
      const _wpnonce = form.querySelector('[name=_wpnonce]')?.attributes.value ?? ''
      const intent = button.attributes.value ?? ''
      return request(form.attributes.action ?? '', { _wpnonce, intent, ...fields })
    },

    /** After a fatal error, it goes back to the screen as the error page says to. */
    async press(label: string, fields = {}) {
      admin.screen = parse(await (await admin.submit(label, fields)).text())
      if (!admin.text()) await admin.open()
    },

    async start(label = 'Agree to scan, but let me read it first', fields = {}) {
      await admin.open()
      const reset = ['Discard the scan', 'Scan again', 'Cancel the scan'].find(admin.button)
      if (reset) await admin.press(reset)
      await admin.press(label, fields)
    },

    async scan(label?: string, fields = {}) {
      await admin.start(label, fields)
      await admin.finish()
    },

    async finish() {
      for (let presses = 0; admin.button('Continue'); presses++) {
        if (presses === 200) throw new Error(`The scan is stuck at: ${admin.text()}`)
        await admin.press('Continue')
      }
    },

    /** Another tab of the same browser, which keeps the page that this one shows now. */
    tab() {
      const { screen } = admin
      return {
        async press(label: string, fields = {}) {
          admin.screen = screen
          await admin.press(label, fields)
        },
      }
    },

    /** The payload, as the review screen shows it. */
    payload: () => admin.screen.querySelector('#care-audit-payload')?.text ?? '',
  }
  return admin
}
