<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** Everything the plugin keeps: a few options that are never autoloaded. */
final class Store
{
    public const SCAN = 'care_audit_scan';
    public const CURRENT_ID = 'care_audit_wanted';
    public const PAIRING = 'care_audit_pairing';
    public const WELCOME = 'care_audit_welcome';

    public static function read(string $option): ?array
    {
        $stored = get_site_option($option);
        $value = is_string($stored) ? unserialize(base64_decode($stored), ['allowed_classes' => false]) : null;
        return is_array($value) ? $value : null;
    }

    /** Encoded, because WordPress refuses to save a file name that is not valid UTF-8. */
    public static function write(string $option, array $value): void
    {
        update_site_option($option, base64_encode(serialize($value)));
    }

    public static function delete(string $option): void
    {
        delete_site_option($option);
    }

    public static function erase(): void
    {
        array_map([self::class, 'delete'], [self::SCAN, self::CURRENT_ID, self::PAIRING, self::WELCOME]);
    }
}
