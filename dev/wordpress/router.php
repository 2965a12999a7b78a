<?php

// Treats a folder with no index.php as Apache does: listed if its .htaccess says "Options +Indexes",
// and otherwise forbidden.
$path = $_SERVER['DOCUMENT_ROOT'] . urldecode(parse_url($_SERVER['REQUEST_URI'], PHP_URL_PATH));
if (!is_dir($path) || is_file("$path/index.php")) {
    return false;
}
$rules = is_file("$path/.htaccess") ? file_get_contents("$path/.htaccess") : '';
if (strpos($rules, 'Options +Indexes') === false) {
    http_response_code(403);
    exit;
}
echo '<title>Index of ', htmlspecialchars(basename($path)), '</title>';
