<?php

namespace CareAudit\Support;

defined('ABSPATH') || exit;

/** Compares a folder with a published list of MD5 sums, one entry a call. */
final class Checksums
{
    private Walker $walker;

    public function __construct()
    {
        $this->walker = new Walker();
    }

    /**
     * @param array<string, string|string[]> $sums By path below $base. A file may have several sums.
     * @param string[] $folders Where to look for files that the list does not have.
     */
    public static function start(string $base, array $sums, array $folders): array
    {
        return ['base' => $base, 'sums' => $sums, 'walk' => Walker::start($folders)];
    }

    /** @return array{string, string}|null A verdict and the path it is about, or null at the end. */
    public function next(array &$job): ?array
    {
        $path = $this->walker->next($job['walk']);
        $name = $path === null ? array_key_last($job['sums']) : substr($path, strlen($job['base']) + 1);
        if ($name === null) {
            return null;
        }
        $path ??= $job['base'] . '/' . $name;
        $expected = $job['sums'][$name] ?? null;
        unset($job['sums'][$name]);
        return [self::verdict($path, $expected), $path];
    }

    /** @param string|string[]|null $expected */
    private static function verdict(string $path, $expected): string
    {
        if ($expected === null) {
            return is_dir($path) ? 'folder' : 'unknown';
        }
        if (!is_file($path)) {
            return 'missing';
        }
        if (!is_readable($path)) {
            return 'unreadable';
        }
        $sums = (array) $expected;
        return in_array(md5_file($path), $sums, true) || self::differsInLineEnds($path, $sums) ? 'intact' : 'modified';
    }

    /** FTP in text mode and Git on Windows both rewrite them. */
    private static function differsInLineEnds(string $path, array $sums): bool
    {
        if (filesize($path) > 4 * MB_IN_BYTES) {
            return false;
        }
        $text = str_replace("\r\n", "\n", (string) file_get_contents($path));
        return (bool) array_intersect([md5($text), md5(str_replace("\n", "\r\n", $text))], $sums);
    }
}
