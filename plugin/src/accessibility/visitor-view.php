<?php

namespace CareAudit\Accessibility;

use CareAudit\Scan;

defined('ABSPATH') || exit;

/** Serves a page as if signed out, although the administrator's browser sends its cookies. */
final class VisitorView
{
    public const PARAMETER = 'care_audit_view';

    public static function applyIfRequested(): void
    {
        // The running scan's id stands in for a nonce, which a signed-out request cannot verify.
        $key = $_GET[self::PARAMETER] ?? null;
        $scan = is_string($key) ? Scan::current() : null;
        if ($scan === null || !$scan->isRunning() || !hash_equals($scan->id, $key)) {
            return;
        }
        $_COOKIE = [];
        add_filter('determine_current_user', '__return_false', PHP_INT_MAX);
        add_action('send_headers', 'nocache_headers');
    }
}
