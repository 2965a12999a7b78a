<?php

namespace CareAudit\Evidence;

use CareAudit\Scan;
use CareAudit\Support\Paths;

defined('ABSPATH') || exit;

/** Who answers for a file. The checksum collectors record it, and those that screen files ask. */
final class Origin
{
    /** Checksums vouch for it. */
    public const RELEASE = 'release';
    /** In a plugin or theme that has no checksums. */
    public const VENDOR = 'vendor';
    /** Where no software is shipped, or differing from its release. */
    public const STRAY = 'stray';
    /** In some other folder, which may be another application's. */
    public const OTHER = 'other';

    private const MAX_DIFFERENCES = 5000;
    private const PACKAGE = '~(^|/)(plugins|themes|vendor|node_modules)/~';
    private const SAMPLE = '~[._-](example|sample|dist|template)(\.\w{1,4})?$|(^|/)(demo|sample)s?[/._-]~i';

    /** Whether a path, in an archive or another application's folder, is that of a package's file. */
    public static function isInPackage(string $path): bool
    {
        return (bool) preg_match(self::PACKAGE, $path);
    }

    public static function isNamedAsSample(string $path): bool
    {
        return (bool) preg_match(self::SAMPLE, $path);
    }

    /** Call only after every difference in the folder has been recorded. */
    public static function verified(Scan $scan, string $folder): void
    {
        if (count($scan->notes['differences'] ?? []) < self::MAX_DIFFERENCES) {
            $scan->notes['verified'][$folder] = true;
        }
    }

    public static function differs(Scan $scan, string $path): void
    {
        if (count($scan->notes['differences'] ?? []) < self::MAX_DIFFERENCES) {
            $scan->notes['differences'][$path] = true;
        }
    }

    public static function of(Scan $scan, string $path): string
    {
        if (isset($scan->notes['differences'][$path])) {
            return self::STRAY;
        }
        for ($folder = dirname($path); $folder !== dirname($folder); $folder = dirname($folder)) {
            if (isset($scan->notes['verified'][$folder])) {
                return self::RELEASE;
            }
        }
        static $places;
        $places ??= [
            Paths::plugins() => self::VENDOR,
            Paths::themes() => self::VENDOR,
            Paths::uploads() => self::STRAY,
            Paths::mustUse() => self::STRAY,
            Paths::core() . '/wp-admin' => self::STRAY,
            Paths::core() . '/' . WPINC => self::STRAY,
        ];
        if (in_array(dirname($path), [Paths::webRoot(), Paths::core(), Paths::content(), Paths::themes()], true)) {
            return self::STRAY;
        }
        foreach ($places as $place => $origin) {
            if (Paths::isInside($path, $place)) {
                return $origin;
            }
        }
        return self::OTHER;
    }
}
