<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** Everything the plugin keeps: a few options that are never autoloaded. */
final class Store
{
    /** These five are used through Row. */
    public const SCAN = 'care_audit_scan';
    public const LOCK = 'care_audit_lock';
    public const CONNECTION = 'care_audit_connection';
    public const CONNECTION_LOCK = 'care_audit_connection_lock';
    public const SCHEDULED_SCAN = 'care_audit_scheduled_scan';
    /** The provider's words when it ended a connection, and when it refused a button's request. */
    public const ENDING = 'care_audit_ending';
    public const REFUSAL = 'care_audit_refusal';
    public const PAIRING = 'care_audit_pairing';
    public const WELCOME = 'care_audit_welcome';
    /** Only plugin 1.0 writes it. */
    private const CURRENT_ID = 'care_audit_wanted';

    public static function read(string $option): ?array
    {
        $stored = get_site_option($option);
        return is_string($stored) ? self::decode($stored) : null;
    }

    public static function write(string $option, array $value): void
    {
        update_site_option($option, self::encode($value));
    }

    public static function delete(string $option): void
    {
        delete_site_option($option);
    }

    public static function erase(): void
    {
        array_map([self::class, 'delete'], [self::SCAN, self::CURRENT_ID, self::PAIRING, self::WELCOME]);
        array_map([Row::class, 'erase'], [self::SCAN, self::LOCK]);
        Care\Connection::forget();
    }

    /** In base64, because WordPress refuses to save a file name that is not valid UTF-8. */
    public static function encode(array $value): string
    {
        return base64_encode(serialize($value));
    }

    public static function decode(string $stored): ?array
    {
        $value = unserialize(base64_decode($stored), ['allowed_classes' => false]);
        return is_array($value) ? $value : null;
    }
}
