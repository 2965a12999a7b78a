import { hourlyBackups, type Industry } from './industry'

export const government: Industry = {
  slug: 'government',
  name: 'Government',
  title: 'WordPress Security for Government',
  description:
    'Managed WordPress security and accessibility for public agencies, with support for Section 508, WCAG 2.1 AA, NIST 800-53 and your FedRAMP obligations.',
  mailSubject: 'Inquiry - Government',
  lede: 'Residents cannot take their permit, benefit claim or public comment to a competitor. We keep your WordPress site secure and usable by people with disabilities, and leave a record that stands up to oversight.',
  summary: {
    challenges: [
      'Fixed ADA Title II deadlines',
      'Many departments with publishing rights',
      'Evidence needed for authorization',
    ],
    solutions: [
      'Accessibility repairs at the source',
      'Individual accounts with limited roles',
      'Records mapped to NIST 800-53',
    ],
  },
  caseStudy: {
    title: 'A county works back from its accessibility deadline',
    description:
      'Picture a county with a dozen departmental sites and years of scanned agendas. We would repair the shared templates first, then the forms that residents use most, and sort the documents into those to fix, replace or archive.',
  },
  comparison: [
    {
      problem: 'A resident using a screen reader cannot finish a permit application.',
      solution:
        'Essential services are tested by keyboard and screen reader, then repaired in the code.',
    },
    {
      problem: 'Departments share one administrator password across staff changes.',
      solution: 'Every publisher has an individual account that covers only their duties.',
    },
    {
      problem: 'Patches wait months for the next contract task order.',
      solution: 'Security updates are standing work under a change process you approve once.',
    },
    {
      problem: 'A defaced page is first reported by the local news.',
      solution: 'Integrity monitoring alerts us and your designated contact.',
    },
    {
      problem: 'Control evidence is rebuilt from old email before each assessment.',
      solution: 'Scan results and change approvals are filed as the work happens.',
    },
  ],
  challenges: [
    {
      title: 'An accessibility rule with a date on it',
      challenge:
        'As of June 2026, state and local governments serving 50,000 or more people must meet WCAG 2.1 AA by April 26, 2027. Smaller entities and special districts have until April 26, 2028.',
      solution:
        'We rank barriers by their effect on public services and fix them in that order. Your ADA coordinator gets a dated log of what was found, repaired and retested.',
    },
    {
      title: 'Getting and keeping an authority to operate',
      challenge:
        'An assessor needs to know what is installed, how it is configured and when each weakness will be closed.',
      solution:
        'We maintain the component inventory and configuration baseline, and write up open findings for your plan of action and milestones.',
    },
    {
      title: 'A target on the days that matter',
      challenge:
        'Elections, emergencies and contested votes draw both heavy traffic and people who want to embarrass the agency.',
      solution:
        'We plan for those dates with you: a change freeze, a review of publishing rights, cached results pages and an agreed escalation list.',
    },
    {
      title: 'Web content as public record',
      challenge:
        'Notices and minutes can fall under retention schedules, and a routine cleanup can destroy what the law says to keep.',
      solution:
        'We clear deletions with your records officer and export content for your archive, because a rolling backup is no substitute for one.',
    },
  ],
  features: [
    {
      title: '99.9% uptime',
      description:
        'Applications, agendas and emergency notices stay within reach after the counter closes.',
    },
    {
      title: '24/7/365 monitoring',
      description:
        'Defacement, downtime and suspicious sign-ins are tracked on weekends and public holidays too.',
    },
    hourlyBackups(
      'A 90-day run of restore points protects submissions that residents should not have to file twice.',
    ),
    {
      title: 'Controlled updates',
      description:
        'Changes are tested in staging and released in scheduled windows, clear of filing deadlines and public meetings.',
    },
    {
      title: 'Compliance documentation',
      description:
        'Inventories, scan reports and remediation logs are prepared for assessors, auditors and elected oversight.',
    },
    {
      title: 'Accessibility upkeep',
      description:
        'Templates and forms are rechecked as they change, so that repaired barriers do not return.',
    },
  ],
  frameworks: [
    {
      name: 'FedRAMP',
      support:
        'We work within the authorized hosting that your agency selects and document the WordPress controls left to the customer. Our service is not itself a FedRAMP authorization.',
    },
    {
      name: 'NIST 800-53',
      support:
        'Our records support controls such as flaw remediation (SI-2), vulnerability scanning (RA-5), account management (AC-2) and system backup (CP-9).',
    },
    {
      name: 'Section 508',
      support:
        'We test federal web content against the WCAG 2.0 A and AA criteria that the standard incorporates, and report the results to your program manager.',
    },
    {
      name: 'WCAG 2.1 AA',
      support:
        'We find and repair failures of the standard that ADA Title II sets for state and local government sites.',
    },
  ],
  costs: [
    {
      figure: '$2.07M',
      label: 'Average cost of a public sector data breach',
      source: 'Industry estimate',
    },
    {
      figure: '6–18 months',
      label: 'Possible delay to an authority to operate (ATO)',
      source: 'Industry estimate',
    },
  ],
  relatedGuides: [
    'wordpress-ada-compliance-requirements',
    'wordpress-accessibility-wcag-compliance',
    'wordpress-security-best-practices',
  ],
  closing: {
    title: 'Know where your agency stands',
    text: 'The free audit covers security and accessibility together. Its remediation timeline gives you something concrete to put in a budget request.',
  },
}
