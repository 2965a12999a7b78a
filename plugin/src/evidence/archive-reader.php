<?php

namespace CareAudit\Evidence;

defined('ABSPATH') || exit;

/** Each generator yields the first bytes of every member, by name. It returns why it stopped short, or null. */
final class ArchiveReader
{
    public const TOO_LARGE = 'too_large';
    private const UNREADABLE = 'unreadable';

    /** Unpacked, for one file. Pictures and videos do not count. */
    private const MAX_BYTES = 67108864;
    /** A tar has to be unpacked to get from one member to the next. */
    private const MAX_TAR_BYTES = 536870912;
    private const MAX_NAMES = 100000;
    private const WRAPPERS = ['gzip' => 'compress.zlib://', 'bzip2' => 'compress.bzip2://', 'tar' => 'file://'];
    private const BLOCK = 512;

    public static function zip(string $path): \Generator
    {
        $zip = class_exists(\ZipArchive::class) ? new \ZipArchive() : null;
        if ($zip === null || $zip->open($path) !== true) {
            return self::UNREADABLE;
        }
        $obstacle = $zip->numFiles > self::MAX_NAMES ? self::TOO_LARGE : null;
        foreach (self::likeliestFirst($zip) as $index) {
            $member = $zip->statIndex($index);
            $read = static fn (int $length) => (string) $zip->getFromIndex($index, min($length, $member['size']));
            $head = $member['size'] > 0 ? Contents::head($member['name'], $read) : '';
            if ($head === '' && $member['size'] > 0) {
                $obstacle = empty($member['encryption_method']) ? self::UNREADABLE : 'encrypted';
            } elseif (self::isHuge($member['name'], $member['size'])) {
                $obstacle = self::TOO_LARGE;
            }
            yield $member['name'] => $head;
        }
        return $obstacle;
    }

    /** A tar, compressed or not, or one compressed file. */
    public static function stream(string $path, string $format): \Generator
    {
        $stream = isset(self::WRAPPERS[$format]) ? fopen(self::WRAPPERS[$format] . $path, 'rb') : false;
        $block = $stream ? self::read($stream, self::BLOCK) : '';
        if ($block === '') {
            return self::UNREADABLE;
        }
        if (Archive::formatOf($block) === 'tar') {
            return yield from self::tar($stream, $block);
        }
        yield '' => self::head($stream, '', PHP_INT_MAX, $block);
        return self::skip($stream, self::MAX_BYTES) ? self::TOO_LARGE : null;
    }

    /** @param resource $stream */
    private static function tar($stream, string $header): \Generator
    {
        $obstacle = null;
        for ($bytes = 0; trim($header, "\0") !== ''; $header = self::read($stream, self::BLOCK)) {
            if (strlen($header) < self::BLOCK || !preg_match('/^ *([0-7]+)/', substr($header, 124, 12), $octal)) {
                return self::UNREADABLE;
            }
            $name = explode("\0", substr($header, 0, 100))[0];
            $size = (int) octdec($octal[1]);
            $head = self::head($stream, $name, $size);
            $obstacle = self::isHuge($name, $size) ? self::TOO_LARGE : $obstacle;
            yield $name => $head;

            $padded = (int) ceil($size / self::BLOCK) * self::BLOCK;
            $bytes += self::BLOCK + $padded;
            if ($bytes > self::MAX_TAR_BYTES) {
                return self::TOO_LARGE;
            }
            if (!self::skip($stream, $padded - strlen($head))) {
                return self::UNREADABLE;
            }
        }
        return $header === '' ? self::UNREADABLE : $obstacle;
    }

    private static function isHuge(string $name, int $size): bool
    {
        return $size > self::MAX_BYTES && !preg_match(Contents::MEDIA_FILE, $name);
    }

    /**
     * @param resource $stream
     * @param string $start What has been read of the member already.
     */
    private static function head($stream, string $name, int $size, string $start = ''): string
    {
        return Contents::head($name, static function (int $length) use ($stream, $size, &$start): string {
            return $start .= self::read($stream, min($length, $size) - strlen($start));
        });
    }

    /** Names set only the order, so that a large backup's dump is reached before the bounds are. */
    private static function likeliestFirst(\ZipArchive $zip): array
    {
        $ranks = [[], [], []];
        for ($index = 0; $index < min($zip->numFiles, self::MAX_NAMES); $index++) {
            $name = (string) $zip->getNameIndex($index);
            $isOrdinary = preg_match('~(/|\.(php|js|css|svg|json|po|html))$~i', $name)
                || preg_match(Contents::MEDIA_FILE, $name);
            $ranks[preg_match('/wp-config|\.sql|\.env/i', $name) ? 0 : 1 + (int) $isOrdinary][] = $index;
        }
        return array_merge(...$ranks);
    }

    /** @param resource $stream */
    private static function read($stream, int $length): string
    {
        return $length > 0 ? (string) stream_get_contents($stream, $length) : '';
    }

    /**
     * False if the stream ends first. Compressed streams cannot seek.
     *
     * @param resource $stream
     */
    private static function skip($stream, int $length): bool
    {
        for (; $length > 0; $length -= strlen($part)) {
            $part = self::read($stream, min($length, 262144));
            if ($part === '') {
                return false;
            }
        }
        return true;
    }
}
