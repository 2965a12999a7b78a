<?php

namespace CareAudit\Evidence;

use CareAudit\Support\Quiet;

defined('ABSPATH') || exit;

/** Looks through an archive for a database or a site's secrets, within bounds. Nothing is unpacked to disk. */
final class Archive
{
    private const FORMATS = [
        'zip' => '/^PK\x03\x04/',
        'gzip' => '/^\x1F\x8B\x08/',
        'bzip2' => '/^BZh[1-9]1AY&SY/',
        'tar' => '/^.{257}ustar/s',
        // All-in-One WP Migration: a name, a size and a time, each padded with zeros.
        'wpress' => '/^(?=[^\0]{1,255}+\0).{255}(?=\d).{14}\d{9,10}\0/s',
        'other' => '/^(?:7z\xBC\xAF|Rar!\x1A|\xFD7zXZ|\x28\xB5\x2F\xFD)/',
    ];
    private const DOCUMENT = '/\.(docx|xlsx|pptx|od[tspg]|epub|key|pages|numbers|sketch|svgz|kmz|lottie)$/i';
    private const MAX_MEMBERS = 20000;
    private const MAX_SECONDS = 4;

    public static function formatOf(string $head): ?string
    {
        foreach (self::FORMATS as $format => $pattern) {
            if (preg_match($pattern, $head)) {
                return $format;
            }
        }
        return null;
    }

    /** @return array{kind: string, obstacle?: string}|null Null if it was read through and holds nothing private. */
    public static function inspect(string $path, string $format, Contents $contents, bool $isShipped): ?array
    {
        if ($format === 'wpress') {
            // That format is only ever a whole site.
            return ['kind' => $isShipped ? Contents::UNEXPLAINED : Contents::BACKUP];
        }
        $members = $format === 'zip' ? ArchiveReader::zip($path) : ArchiveReader::stream($path, $format);
        [$kind, $obstacle] = Quiet::call(static fn () => self::read($members, $contents, $isShipped));
        if ($kind !== Contents::BACKUP && $obstacle !== null && !$isShipped) {
            return ['kind' => 'unopened', 'obstacle' => $obstacle];
        }
        return $kind === null ? null : ['kind' => $kind];
    }

    private static function read(\Generator $members, Contents $contents, bool $isShipped): array
    {
        $deadline = microtime(true) + self::MAX_SECONDS;
        [$found, $obstacle, $count] = [null, null, 0];
        foreach ($members as $name => $head) {
            if (++$count > self::MAX_MEMBERS || microtime(true) > $deadline) {
                return [$found, ArchiveReader::TOO_LARGE];
            }
            $inner = self::formatOf($head);
            $isPackaged = Origin::isInPackage((string) $name);
            $isSample = $isShipped || $isPackaged || Origin::isNamedAsSample((string) $name);
            $kind = $contents->kindOf($inner === 'gzip' ? self::inflateStart($head) : $head, $isSample);
            if (in_array($kind, [Contents::BACKUP, Contents::SECRETS], true)) {
                return [Contents::BACKUP, null];
            }
            $found = $kind === Contents::UNEXPLAINED && !$isPackaged ? $kind : $found;
            $obstacle = $inner !== null && !preg_match(self::DOCUMENT, (string) $name) ? 'nested' : $obstacle;
        }
        return [$found, $members->getReturn() ?? $obstacle];
    }

    /** A backup's dump is often compressed on its own. Deflate expands 4 KB to 4 MB at the very most. */
    private static function inflateStart(string $head): string
    {
        $inflater = function_exists('inflate_init') ? inflate_init(ZLIB_ENCODING_GZIP) : null;
        $text = $inflater ? inflate_add($inflater, substr($head, 0, 4096)) : '';
        return (string) $text;
    }
}
