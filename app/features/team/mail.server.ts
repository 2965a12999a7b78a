import type { Message } from '~/platform/mail/message'
import { absoluteUrl, settings } from '~/platform/settings/settings.server'
import { DAY } from '~/platform/time'
import { INVITATION_DAYS, JOIN_PATH, TEAM_PATH } from './paths'

/** It goes to an unconfirmed email, so it names neither the organization nor who invited them. */
export const invitationMail = (token: string): Message => ({
  kind: 'invitation',
  linkLifetime: INVITATION_DAYS * DAY,
  subject: 'You are invited to join a team',
  blocks: [
    `Someone has invited you to their organization on ${settings().SITE_NAME}, to share its sites and audit reports. The link shows who, and joins nothing by itself.`,
    { button: 'See the invitation', url: absoluteUrl(`${JOIN_PATH}?token=${token}`) },
    `It works once, only for this email address, and lasts ${INVITATION_DAYS} days. If you did not expect it, you can ignore this message.`,
  ],
})

const teamMail = (kind: string, subject: string, text: string, path = TEAM_PATH): Message => ({
  kind,
  subject,
  blocks: [
    text,
    { button: path === TEAM_PATH ? 'See your team' : 'Open your account', url: absoluteUrl(path) },
  ],
})

export const joinedMail = (email: string) =>
  teamMail(
    'team-joined',
    'Your invitation was accepted',
    `${email} can now see your sites and reports.`,
  )

export const removedMail = (name: string) =>
  teamMail(
    'team-removed',
    'You were removed from an organization',
    `You are no longer in ${name}, and cannot see its sites or reports. Your account stays.`,
    '/account',
  )

export const ownerMail = (name: string) =>
  teamMail(
    'team-owner',
    'You are now an owner',
    `You can now handle the billing and the team of ${name}.`,
  )

export const memberMail = (name: string) =>
  teamMail(
    'team-member',
    'You are no longer an owner',
    `You still see the sites and reports of ${name}.`,
  )
