<?php

namespace CareAudit\Support;

defined('ABSPATH') || exit;

/** Walks folders one entry at a time. Its cursor is a plain array that can be saved. */
final class Walker
{
    /** Version control's folders, each with a file that a real one has. They are listed but not entered. */
    public const REPOSITORIES = ['.git' => 'HEAD', '.svn' => 'wc.db', '.hg' => 'requires'];

    private ?string $listed = null;
    private array $names = [];

    public static function start(array $roots): array
    {
        $unique = [];
        foreach (array_filter($roots, 'is_dir') as $root) {
            $unique[realpath($root)] ??= $root;
        }
        $roots = array_values($unique);
        return ['roots' => $roots, 'pending' => $roots, 'folder' => null, 'offset' => 0];
    }

    /** The next file or folder, or null at the end. Symlinks to folders are listed but not entered. */
    public function next(array &$walk): ?string
    {
        while ($walk['folder'] === null || !isset($this->list($walk['folder'])[$walk['offset']])) {
            $walk['folder'] = array_pop($walk['pending']);
            $walk['offset'] = 0;
            if ($walk['folder'] === null) {
                return null;
            }
        }
        $name = $this->names[$walk['offset']++];
        $path = $walk['folder'] . '/' . $name;
        $enter = !is_link($path) && is_dir($path) && !self::isRepository($path);
        if ($enter && !in_array($path, $walk['roots'], true)) {
            $walk['pending'][] = $path;
        }
        return $path;
    }

    public static function isRepository(string $folder): bool
    {
        $file = self::REPOSITORIES[basename($folder)] ?? null;
        return $file !== null && is_file("$folder/$file");
    }

    private function list(string $folder): array
    {
        if ($this->listed !== $folder) {
            $this->listed = $folder;
            $names = is_readable($folder) ? scandir($folder) : [];
            $this->names = array_values(array_diff($names ?: [], ['.', '..']));
        }
        return $this->names;
    }
}
