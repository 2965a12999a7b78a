import { hourlyBackups, type Industry } from './industry'

export const medical: Industry = {
  slug: 'medical',
  name: 'Medical',
  title: 'HIPAA Compliant WordPress Security for Healthcare',
  description:
    'Managed WordPress security that supports your HIPAA obligations, with a business associate agreement, safer patient forms and accessibility care for providers.',
  mailSubject: 'Inquiry - Healthcare',
  lede: 'One appointment request can turn a brochure site into a system that holds protected health information. We find where that information goes, safeguard it under a business associate agreement and support your HIPAA program with evidence.',
  summary: {
    challenges: [
      'Patient details in forms and email',
      'Ad trackers on appointment pages',
      'Barriers for patients with disabilities',
    ],
    solutions: [
      'A business associate agreement first',
      'Every form and tracker accounted for',
      'Booking paths tested for accessibility',
    ],
  },
  caseStudy: {
    title: 'A clinic group follows one appointment request',
    description:
      'Take a group of clinics whose booking form emails symptoms to a shared inbox while an advertising pixel records the visit. We would remove the pixel, send requests to its approved scheduling system and give the privacy officer the facts for a breach assessment.',
  },
  comparison: [
    {
      problem: 'Appointment requests travel to the front desk as ordinary email.',
      solution: 'Staff get a bare notification and sign in to read the details.',
    },
    {
      problem: 'Marketing pixels report what patients enter to advertising networks.',
      solution: 'Trackers come off patient workflows unless your privacy officer clears them.',
    },
    {
      problem: 'The host and the backup vendor hold patient data with no agreement.',
      solution: 'Each service in the data path is listed and checked for a signed agreement.',
    },
    {
      problem: 'Developers test on a full copy of real patient submissions.',
      solution: 'Test environments use made-up records.',
    },
    {
      problem: 'A patient with low vision gives up on the booking calendar.',
      solution: 'Scheduling is checked with zoom, keyboard and screen reader.',
    },
  ],
  challenges: [
    {
      title: 'Finding the protected health information',
      challenge:
        'Form entries spread into the database, mail logs, exports and backups. A risk analysis that covers only the health record system misses all of them.',
      solution:
        'We diagram the route of each submission and keep patient data out of WordPress wherever a portal or scheduling system can take it directly.',
    },
    {
      title: 'Agreements along the whole chain',
      challenge:
        'A vendor that stores patient data for you is a business associate, even if the data is encrypted and the vendor has no key.',
      solution:
        'We sign a business associate agreement before we handle patient data, and flag the hosting, form and email services that need one too.',
    },
    {
      title: 'Tracking technology',
      challenge:
        'Analytics, chat widgets and session replay can disclose identifiers together with the care that someone is seeking.',
      solution:
        'We record what each third-party script sends from booking, bill-pay and sign-in pages, and remove or replace it as you direct.',
    },
    {
      title: 'Equal access to care',
      challenge:
        'As of June 2026, HHS funding recipients with 15 or more employees must meet WCAG 2.1 AA by May 11, 2027, and smaller ones by May 10, 2028.',
      solution:
        'We begin with finding a clinician, booking a visit and paying a bill, and write up defects in embedded tools for their vendors.',
    },
  ],
  features: [
    {
      title: '99.9% uptime',
      description:
        'Patients can look up urgent care hours, directions and the portal link at any time of day.',
    },
    {
      title: '24/7/365 monitoring',
      description:
        'Unusual access is investigated around the clock and escalated to your security officer.',
    },
    hourlyBackups(
      'Encrypted restore points, kept for 90 days, support the data backup part of your contingency plan.',
    ),
    {
      title: 'Updates outside clinic hours',
      description:
        'Booking and referral forms are tested in staging before changes go out in scheduled windows.',
    },
    {
      title: 'Compliance documentation',
      description:
        'Data flow diagrams, access logs and remediation notes feed your security risk analysis.',
    },
    {
      title: 'Minimum necessary access',
      description:
        'Unique logins, idle timeouts and narrow roles keep marketing staff away from patient submissions.',
    },
  ],
  frameworks: [
    {
      name: 'HIPAA',
      support:
        'We support the Security Rule’s access, audit, integrity and transmission safeguards on your website. HHS certifies no product or vendor, and compliance depends on your whole program.',
    },
    {
      name: 'Business associate agreement',
      support:
        'It sets out how we may handle patient data, how we report incidents to you and what happens to the data when our work ends.',
    },
    {
      name: 'WCAG 2.1 AA',
      support:
        'Testing and repairs to patient-facing pages support your obligations under Section 504 of the Rehabilitation Act.',
    },
  ],
  costs: [
    {
      figure: '$10.93M',
      label: 'Average cost of a healthcare data breach',
      source: 'IBM Cost of a Data Breach Report, 2023',
    },
    {
      figure: '$100–$50,000',
      label: 'HIPAA penalty for each violation, before inflation adjustments',
      source: 'Industry estimate',
    },
    {
      figure: 'Up to $1.5M',
      label: 'Annual HIPAA penalty for violations of one provision, before inflation adjustments',
      source: 'Industry estimate',
    },
    {
      figure: '$200–$500',
      label: 'Notification cost for each affected patient',
      source: 'Industry estimate',
    },
    {
      figure: '25–35%',
      label: 'Patients who may change providers after a breach',
      source: 'Industry estimate',
    },
  ],
  relatedGuides: [
    'wordpress-ada-compliance-requirements',
    'wordpress-security-best-practices',
    'wordpress-backup-solution-automated',
  ],
  closing: {
    title: 'Give your website a checkup',
    text: 'The free audit looks at software, settings and accessibility, and collects no patient information. You come away knowing which problems need treatment now.',
  },
}
