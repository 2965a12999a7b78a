<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** A signal could not be read. The message is one of these codes, so it can hold nothing private. */
final class Unavailable extends \RuntimeException
{
    public const WORDPRESS_ORG = 'wordpress_org_unreachable';
    public const NO_CHECKSUMS = 'no_checksums';
    public const LOOPBACK = 'loopback_failed';
    /** The server hands out files, but a visitor gets some other page in place of the site's own. */
    public const WALLED = 'walled';
    public const ERROR = 'error';
    public const CRASHED = 'crashed';
}
