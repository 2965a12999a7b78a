import { Table } from '~/ui/elements/table'
import type { LegalSection } from '../legal-page'

type Cookie = [name: string, purpose: string, lifetime: string]

const cookies: Cookie[] = [
  ['theme', 'Your choice of the light or dark theme', '1 year'],
  ['notice', 'A message to show on the next page', '5 minutes'],
  ['post', 'A random value, set on pages with a form, so that one sent twice counts once', '1 day'],
  ['audit, trial', 'The request you just sent, to show you its next steps', '1 day'],
  ['sender', 'The name, email and phone that you last sent, to fill in the next form', '1 day'],
  ['typed-email', 'The email of a sign-in or sign-up that did not go through', '15 minutes'],
  ['wizard', 'The plan and details of an order that you have not confirmed', '1 day'],
  ['enterprise', 'Which enterprise order is yours, so that you can return to it', '2 days'],
  ['session', 'A random value that keeps you signed in', 'Up to 30 days'],
  [
    'awaiting-mail',
    'The last four addresses that you asked us to email, and a hash of a new password, encrypted',
    '1 day',
  ],
  ['second-step', 'A sign-in that is waiting for its code', '15 minutes'],
  ['two-step', 'Your app’s key or recovery codes while you set them up, encrypted', '1 hour'],
  [
    'known-browser',
    'That you have signed in here, so that others’ guesses cannot lock you out',
    '180 days',
  ],
]

const sourceCookie: Cookie = [
  'source',
  'The campaign tags of the link that you came by, your first page and the site that linked to it',
  'Until you close the browser or sign out',
]

const SOURCES_ON =
  'Reading this site sets one cookie, source, and only if you arrive by a link with campaign tags or from another site. We put no identifier in it, and store what it holds only if you send us a request. If your browser sends Global Privacy Control (Sec-GPC), it is not set, and one that you have is deleted. Each of the others is set only when you do the thing that needs it. None follows you to other sites.'

const SOURCES_OFF =
  'Reading this site sets no cookie. Each of these is set only when you do the thing that needs it, and none is used for tracking or advertising.'

export const cookiesSection = (recordsLeadSources: boolean): LegalSection => ({
  id: 'cookies',
  title: 'Cookies',
  body: (
    <>
      <p>{recordsLeadSources ? SOURCES_ON : SOURCES_OFF}</p>
      <p>
        Until you close the tab or sign out, your browser also keeps what you have typed and not
        sent, passwords aside, and which link opened a dialog.
      </p>
      <Table caption="The cookies that this site sets" columns={['Name', 'What it holds', 'Lasts']}>
        <tbody>
          {[...(recordsLeadSources ? [sourceCookie] : []), ...cookies].map(
            ([name, purpose, lifetime]) => (
              <tr key={name}>
                <th scope="row">{name}</th>
                <td>{purpose}</td>
                <td>{lifetime}</td>
              </tr>
            ),
          )}
        </tbody>
      </Table>
    </>
  ),
})
