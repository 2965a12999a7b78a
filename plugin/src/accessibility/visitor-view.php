<?php

namespace CareAudit\Accessibility;

use CareAudit\Scan;

defined('ABSPATH') || exit;

/** Serves a page as if signed out, although the administrator's browser sends its cookies. */
final class VisitorView
{
    public const PARAMETER = 'care_audit_view';
    public const PHONE = 'care_audit_phone';

    public static function url(Scan $scan, string $path): string
    {
        return add_query_arg(self::PARAMETER, $scan->id, Sample::url($path));
    }

    public static function applyIfRequested(): void
    {
        if (!isset($_GET[self::PARAMETER])) {
            return;
        }
        $cookies = $_COOKIE;
        if (isset($_GET[Highlight::PARAMETER])) {
            add_action('init', static fn () => Highlight::apply($cookies), 0);
        } elseif (!self::isScanning()) {
            return;
        }
        $_COOKIE = [];
        add_filter('determine_current_user', '__return_false', PHP_INT_MAX);
        add_action('send_headers', 'nocache_headers');
        if (!defined('DONOTCACHEPAGE')) {
            define('DONOTCACHEPAGE', true);
        }
        if (isset($_GET[self::PHONE])) {
            add_filter('wp_is_mobile', '__return_true');
        }
    }

    /** The running scan's id stands in for a nonce, which a signed-out request cannot verify. */
    private static function isScanning(): bool
    {
        $key = $_GET[self::PARAMETER];
        $scan = is_string($key) ? Scan::current() : null;
        return $scan !== null && $scan->isRunning() && hash_equals($scan->id, $key);
    }
}
