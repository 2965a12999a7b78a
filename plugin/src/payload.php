<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** The document that leaves the site. The review screen shows these same bytes. */
final class Payload
{
    private const FORMAT = 1;

    public static function json(Scan $scan, array $extra = []): string
    {
        $payload = [
            'format' => self::FORMAT,
            'plugin_version' => VERSION,
            'scan_id' => $scan->id,
            'scanned_at' => $scan->startedAt,
            'site_url' => $scan->siteUrl,
        ] + ($scan->isScheduled ? ['scheduled' => true] : []) + ['signals' => $scan->signals];
        $flags = JSON_PRETTY_PRINT | JSON_UNESCAPED_SLASHES | JSON_UNESCAPED_UNICODE;
        return (string) wp_json_encode($extra + $payload, $flags);
    }
}
