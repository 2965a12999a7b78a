<?php

defined('WP_UNINSTALL_PLUGIN') || exit;

require_once __DIR__ . '/src/autoload.php';

CareAudit\Care\Protocol::disconnect();
CareAudit\Store::erase();
