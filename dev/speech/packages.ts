/** Each program with which Orca reads Chromium, and its Debian package. */
export const SPEECH_PACKAGES = {
  orca: 'orca at-spi2-core',
  chromium: 'chromium',
  Xvfb: 'xvfb',
  'dbus-daemon': 'dbus-daemon',
  openbox: 'openbox',
  xdotool: 'xdotool',
}
