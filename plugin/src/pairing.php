<?php

namespace CareAudit;

defined('ABSPATH') || exit;

/** Who the report is for. The download writes config.php; a code typed by hand replaces its code. */
final class Pairing
{
    public static function provider(): string
    {
        return self::config('provider');
    }

    public static function url(string $path): string
    {
        return self::config('url') . $path;
    }

    public static function code(): string
    {
        return self::typedCode() ?? self::config('code');
    }

    /** It has no name for a typed code: finding out would mean calling home before consent. */
    public static function recipient(): Recipient
    {
        $name = self::typedCode() === null ? self::config('recipient') : '';
        return new Recipient(self::provider(), self::url(''), self::code(), $name);
    }

    /** Whether the download was for a site under a plan, an order or a trial. */
    public static function includesCare(): bool
    {
        return self::config('care') === '1';
    }

    /** False when the text cannot be a pairing code. */
    public static function useCode(string $typed): bool
    {
        $code = (string) preg_replace('/[\s\x{00A0}\x{200B}-\x{200D}\x{FEFF}]+/u', '', $typed);
        if (!preg_match('/^[A-Za-z0-9_-]{16,100}$/', $code)) {
            return false;
        }
        Store::write(Store::PAIRING, ['code' => $code, 'replaces' => self::config('code')]);
        return true;
    }

    /** A newer paired zip wins over a code that was typed for the one before it. */
    private static function typedCode(): ?string
    {
        $typed = Store::read(Store::PAIRING);
        return $typed !== null && $typed['replaces'] === self::config('code') ? $typed['code'] : null;
    }

    private static function config(string $key): string
    {
        static $config;
        $file = dirname(MAIN_FILE) . '/config.php';
        $config ??= is_file($file) ? require $file : [];
        return (string) ($config[$key] ?? '');
    }
}
