<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** One administrator's agreement to send one scan to one recipient. */
final class Consent
{
    /** A scan that is taken up later, or comes back with a backup, is shown for review. */
    private const LIFETIME_SECONDS = HOUR_IN_SECONDS;

    /** Stands for who gets the results. A form carries the terms that its screen showed. */
    public static function terms(): string
    {
        // A saved file goes by the pairing code, even on a connected site.
        return self::digest(VERSION, Scan::site(), serialize(Recipient::current()), serialize(Pairing::recipient()));
    }

    public static function give(Scan $scan): void
    {
        $scan->consent = ['to' => self::scope($scan), 'at' => time()];
    }

    public static function withdraw(Scan $scan): void
    {
        $scan->consent = null;
    }

    /** True only in the sign-in session that agreed, while the terms are the same. */
    public static function covers(Scan $scan): bool
    {
        return $scan->consent !== null
            && hash_equals($scan->consent['to'], self::scope($scan))
            && abs(time() - $scan->consent['at']) < self::LIFETIME_SECONDS;
    }

    private static function scope(Scan $scan): string
    {
        return self::digest($scan->id, self::terms(), (string) get_current_user_id(), wp_get_session_token());
    }

    private static function digest(string ...$parts): string
    {
        return wp_hash(serialize($parts));
    }
}
