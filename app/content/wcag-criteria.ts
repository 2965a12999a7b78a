import type { Check, Flow, Part } from './evidence/types'

/** `axe` and `review` are those of the criterion itself. */
export type Source = Check | `flow: ${Flow}` | 'axe' | 'review'

/** What the report says of one part, once every source has passed. It holds no result. */
export type Claim = { remark: string; sources: Source[]; applies: boolean }

export type Criterion = { number: string; name: string; level: 'A' | 'AA' } & Record<Part, Claim>

const holds = (remark: string, ...sources: [Source, ...Source[]]): Claim => ({
  remark,
  sources,
  applies: true,
})

const absent = (...claim: Parameters<typeof holds>): Claim => ({
  ...holds(...claim),
  applies: false,
})

/** The plugin makes the site's claim, and the mails the plugin's, unless they have their own. */
const at =
  (level: Criterion['level']) =>
  (number: string, name: string, site: Claim, plugin = site, mail = plugin): Criterion => ({
    number,
    name,
    level,
    site,
    plugin,
    mail,
  })

const [A, AA] = [at('A'), at('AA')]

const noMedia = absent('There is no audio or video.', 'media')
const textOnly = absent('Only text and links.', 'static content')
const standsAlone = absent('Not part of a set of pages.', 'review')
const wordPress = absent('WordPress provides this, around our screen.', 'review')

/** A claim of the site and the plugin about something that no mail has. */
const interactive = (site: Claim, plugin = site) => [site, plugin, textOnly] as const

/** All 55 criteria of WCAG 2.2 at levels A and AA, in the standard's order. */
// prettier-ignore
export const criteria: Criterion[] = [
  A('1.1.1', 'Non-text Content',
    ...interactive(holds('Each graphic has a name, or is hidden as decoration.', 'alternatives', 'media'))),
  A('1.2.1', 'Audio-only and Video-only (Prerecorded)', noMedia),
  A('1.2.2', 'Captions (Prerecorded)', noMedia),
  A('1.2.3', 'Audio Description or Media Alternative (Prerecorded)', noMedia),
  AA('1.2.4', 'Captions (Live)', noMedia),
  AA('1.2.5', 'Audio Description (Prerecorded)', noMedia),
  A('1.3.1', 'Info and Relationships',
    holds('Headings, lists, tables and labels are valid HTML.', 'axe', 'valid HTML', 'structure', 'flow: form trees'),
    holds('Headings, lists, tables and labels are valid HTML.', 'axe', 'valid HTML')),
  A('1.3.2', 'Meaningful Sequence',
    holds('Styles move no heading or control out of its reading order, and words that look apart are spoken apart.', 'reading order', 'word spacing'),
    holds('Styles move no heading or control out of its reading order.', 'reading order')),
  A('1.3.3', 'Sensory Characteristics',
    holds('No instruction relies on shape, color or position alone.', 'sensory words', 'review')),
  AA('1.3.4', 'Orientation',
    holds('No style or script depends on the orientation.', 'orientation')),
  AA('1.3.5', 'Identify Input Purpose',
    ...interactive(
      holds('Each field about you has its autocomplete value.', 'input purpose', 'axe'),
      absent('No field asks about you.', 'review'))),
  A('1.4.1', 'Use of Color',
    holds('Each status and error is in words. Links in text are underlined.', 'review')),
  A('1.4.2', 'Audio Control', noMedia),
  AA('1.4.3', 'Contrast (Minimum)',
    holds('Text has 4.5:1 or more in both themes.', 'axe', 'flow: color tokens'),
    holds('Text has 4.5:1 or more.', 'axe')),
  AA('1.4.4', 'Resize Text',
    holds('No text is cut off at 400% zoom.', 'zoom')),
  AA('1.4.5', 'Images of Text',
    holds('There are no images of text.', 'media')),
  AA('1.4.10', 'Reflow',
    holds('Nothing scrolls sideways at 320 pixels.', 'reflow')),
  AA('1.4.11', 'Non-text Contrast',
    ...interactive(
      holds('Field edges and the focus ring have 3:1, and controls keep an edge in forced colors.', 'edge contrast', 'forced colors', 'flow: color tokens'),
      holds('Field edges, buttons, the progress bar and the focus ring have 3:1.', 'edge contrast', 'review'))),
  AA('1.4.12', 'Text Spacing',
    holds('No text is cut off with wider spacing.', 'text spacing')),
  AA('1.4.13', 'Content on Hover or Focus',
    holds('Hover and focus open no tooltip or menu.', 'hover content')),
  A('2.1.1', 'Keyboard',
    holds('Tab reaches every control, and the forms are run by keyboard alone.', 'tab order', 'flow: order review'),
    holds('Tab reaches every control.', 'tab order')),
  A('2.1.2', 'No Keyboard Trap',
    holds('Tab and Shift+Tab cross the whole page.', 'tab order')),
  A('2.1.4', 'Character Key Shortcuts',
    holds('There are no shortcuts.', 'key shortcuts')),
  A('2.2.1', 'Timing Adjustable',
    holds('Messages stay on the page, and a session lasts a day or more. For security, the second sign-in step lasts 15 minutes and can be started again.', 'flow: time limits', 'review'),
    holds('A scan waits for you, even after you are signed out. After an hour it asks again before sending.', 'flow: scan progress', 'review'),
    holds('For security, a sign-in link lasts 10 minutes and a reset link an hour. You can ask for another.', 'review')),
  A('2.2.2', 'Pause, Stop, Hide',
    ...interactive(
      holds('Only the offer’s countdown moves, and it can be paused.', 'animation', 'flow: countdown'),
      holds('Only the scan’s progress moves, and it can be canceled.', 'animation', 'flow: scan progress'))),
  A('2.3.1', 'Three Flashes or Below Threshold',
    holds('No animation repeats, and there is no video.', 'animation', 'media')),
  A('2.4.1', 'Bypass Blocks',
    holds('A skip link comes first.', 'flow: skip link'), wordPress, standsAlone),
  A('2.4.2', 'Page Titled',
    holds('Each page has a title.', 'axe'), undefined, holds('The subject is the title.', 'axe')),
  A('2.4.3', 'Focus Order',
    holds('Focus follows the reading order.', 'tab order')),
  A('2.4.4', 'Link Purpose (In Context)',
    holds('Each link says where it leads.', 'axe', 'link text'),
    holds('Each link says where it leads.', 'axe', 'review')),
  AA('2.4.5', 'Multiple Ways',
    holds('Each public page is linked from two places or more. Signed-in pages have a section menu and breadcrumbs, and the back office a search.', 'reachability', 'review'),
    wordPress, standsAlone),
  AA('2.4.6', 'Headings and Labels',
    holds('Headings and labels name their topic or purpose.', 'review')),
  AA('2.4.7', 'Focus Visible',
    holds('Each control shows a ring when it has focus.', 'focus ring')),
  AA('2.4.11', 'Focus Not Obscured (Minimum)',
    holds('Focus stays on screen, clear of any fixed bar.', 'focus cover')),
  A('2.5.1', 'Pointer Gestures',
    holds('Nothing needs a gesture.', 'gestures')),
  A('2.5.2', 'Pointer Cancellation',
    holds('Controls act when the pointer is released.', 'down events')),
  A('2.5.3', 'Label in Name',
    holds('Each control’s name has its visible words.', 'label in name')),
  A('2.5.4', 'Motion Actuation',
    absent('Nothing responds to device motion.', 'device motion')),
  AA('2.5.7', 'Dragging Movements',
    holds('Nothing needs dragging.', 'gestures')),
  AA('2.5.8', 'Target Size (Minimum)',
    holds('Targets are 24 pixels or more, except links in text.', 'axe')),
  A('3.1.1', 'Language of Page',
    holds('The language is marked as English.', 'axe')),
  AA('3.1.2', 'Language of Parts',
    holds('All our text is in English. What users type is not marked.', 'review')),
  A('3.2.1', 'On Focus',
    holds('Focus stays where Tab puts it.', 'tab order')),
  A('3.2.2', 'On Input',
    ...interactive(holds('Changing a field never sends a form, leaves the page or moves focus.', 'on input'))),
  AA('3.2.3', 'Consistent Navigation',
    holds('The header and footer links keep their order on every page.', 'navigation order', 'review'),
    wordPress, standsAlone),
  AA('3.2.4', 'Consistent Identification',
    holds('The header and footer links keep their names, and each action is named consistently.', 'consistent names', 'review'),
    holds('Each action is named consistently.', 'review'), standsAlone),
  A('3.2.6', 'Consistent Help',
    holds('The contact link keeps its place in the footer on every page.', 'help link', 'review'),
    absent('No help link is repeated.', 'review'), standsAlone),
  A('3.3.1', 'Error Identification',
    ...interactive(
      holds('Each error is in words at its field, and linked from a summary.', 'error messages', 'flow: error recovery'),
      holds('Each error is in words at its field.', 'error messages'))),
  A('3.3.2', 'Labels or Instructions',
    ...interactive(holds('Each field has a visible label.', 'labels'))),
  AA('3.3.3', 'Error Suggestion',
    ...interactive(holds('Errors say what to enter.', 'review'))),
  AA('3.3.4', 'Error Prevention (Legal, Financial, Data)',
    ...interactive(
      holds('You can review and change an order. Deleting an account or a site takes a second step.', 'flow: order review', 'review'),
      holds('You can read or cancel a scan before it is sent.', 'flow: scan progress', 'review'))),
  A('3.3.7', 'Redundant Entry',
    ...interactive(
      holds('What you typed is carried to later steps.', 'flow: asked once'),
      holds('The pairing code is asked for once.', 'review'))),
  AA('3.3.8', 'Accessible Authentication (Minimum)',
    ...interactive(
      holds('Passwords and codes can be pasted or filled in, and you can sign in by link, with no CAPTCHA.', 'authentication', 'flow: sign-in'),
      wordPress)),
  A('4.1.2', 'Name, Role, Value',
    holds('Each control has a name and a valid role and state.', 'axe', 'valid HTML', 'flow: form trees'),
    holds('Each control has a name and a valid role and state.', 'axe', 'valid HTML')),
  AA('4.1.3', 'Status Messages',
    ...interactive(
      holds('A form’s result takes focus. What a button changes in place is said by a live region.', 'status messages'),
      holds('Notices and progress are live regions.', 'status messages'))),
]

/** The site's criteria for which the screen reader's runs count too, once there are any. */
export const SPOKEN_CRITERIA = ['1.3.1', '3.3.1', '3.3.2', '4.1.2', '4.1.3']

/** The 12 criteria at level AAA that the site aims at. The report gives them no result. */
export const aims: [number: string, name: string][] = [
  ['1.4.6', 'Contrast (Enhanced)'],
  ['2.1.3', 'Keyboard (No Exception)'],
  ['2.2.6', 'Timeouts'],
  ['2.3.3', 'Animation from Interactions'],
  ['2.4.8', 'Location'],
  ['2.4.9', 'Link Purpose (Link Only)'],
  ['2.4.10', 'Section Headings'],
  ['2.4.12', 'Focus Not Obscured (Enhanced)'],
  ['2.4.13', 'Focus Appearance'],
  ['2.5.5', 'Target Size (Enhanced)'],
  ['3.2.5', 'Change on Request'],
  ['3.3.6', 'Error Prevention (All)'],
]
