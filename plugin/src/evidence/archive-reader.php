<?php

namespace CareAudit\Evidence;

defined('ABSPATH') || exit;

/** Each generator yields the first bytes of every member, by name. It returns why it stopped short, or null. */
final class ArchiveReader
{
    public const TOO_LARGE = 'too_large';
    private const UNREADABLE = 'unreadable';

    /** Unpacked. Pictures in a zip do not count, since they can be skipped unread. */
    private const MAX_BYTES = 67108864;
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
        $bytes = 0;
        foreach (self::likeliestFirst($zip) as $index) {
            $member = $zip->statIndex($index);
            $head = $member['size'] > 0 ? $zip->getFromIndex($index, Contents::bytesToRead($member['name'])) : '';
            $bytes += preg_match(Contents::MEDIA_FILE, $member['name']) ? 0 : $member['size'];
            if ($head === false || ($head === '' && $member['size'] > 0)) {
                $obstacle = empty($member['encryption_method']) ? self::UNREADABLE : 'encrypted';
            }
            yield $member['name'] => (string) $head;
        }
        return $obstacle ?? ($bytes > self::MAX_BYTES ? self::TOO_LARGE : null);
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
        yield '' => $block . self::read($stream, Contents::bytesToRead(''));
        return self::skip($stream, self::MAX_BYTES) ? self::TOO_LARGE : null;
    }

    /** @param resource $stream */
    private static function tar($stream, string $header): \Generator
    {
        for ($bytes = 0; trim($header, "\0") !== ''; $header = self::read($stream, self::BLOCK)) {
            if (strlen($header) < self::BLOCK || !preg_match('/^ *([0-7]+)/', substr($header, 124, 12), $octal)) {
                return self::UNREADABLE;
            }
            $name = explode("\0", substr($header, 0, 100))[0];
            $size = (int) octdec($octal[1]);
            $head = self::read($stream, min($size, Contents::bytesToRead($name)));
            yield $name => $head;

            $padded = (int) ceil($size / self::BLOCK) * self::BLOCK;
            $bytes += self::BLOCK + $padded;
            if ($bytes > self::MAX_BYTES) {
                return self::TOO_LARGE;
            }
            if (!self::skip($stream, $padded - strlen($head))) {
                return self::UNREADABLE;
            }
        }
        return $header === '' ? self::UNREADABLE : null;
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
