<?php

namespace CareAudit\Support;

use CareAudit\Care\Connection;

defined('ABSPATH') || exit;

/** The PHP that serves the site. WP-CLI often runs another, with its own php.ini. */
final class WebServer
{
    public static function isCommandLine(): bool
    {
        return PHP_SAPI === 'cli' || !isset($_SERVER['REQUEST_METHOD']);
    }

    /**
     * On the command line, as the connection last saw it in a web request.
     *
     * @return array{version: string, opcache: bool, showsErrors: bool, prepended: string[]}
     */
    public static function php(): array
    {
        $showsErrors = !in_array(strtolower((string) ini_get('display_errors')), ['', '0', 'off', 'stderr'], true);
        return (self::isCommandLine() ? Connection::current()->webServer ?? null : null) ?? [
            'version' => PHP_MAJOR_VERSION . '.' . PHP_MINOR_VERSION . '.' . PHP_RELEASE_VERSION,
            'opcache' => extension_loaded('Zend OPcache') && ini_get('opcache.enable'),
            'showsErrors' => $showsErrors,
            'prepended' => array_diff([ini_get('auto_prepend_file'), ini_get('auto_append_file')], ['', 'none']),
        ];
    }
}
