<?php

namespace CareAudit;

defined('ABSPATH') || exit;

// CareAudit\Collectors\CoreFiles lives in collectors/core-files.php.
spl_autoload_register(static function (string $class): void {
    if (strpos($class, __NAMESPACE__ . '\\') !== 0) {
        return;
    }
    $name = strtr(substr($class, strlen(__NAMESPACE__) + 1), '\\', '/');
    $file = __DIR__ . '/' . strtolower(preg_replace('/(?<=[a-z])(?=[A-Z])/', '-', $name)) . '.php';
    if (is_file($file)) {
        require $file;
    }
});
