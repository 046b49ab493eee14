package main

import "runtime/debug"

// version is set by the release build. Otherwise the go command's own stamp is used.
var version string

func versionText() string {
	info, ok := debug.ReadBuildInfo()
	if !ok {
		return version
	}
	text := version
	if text == "" {
		text = info.Main.Version
	}
	for _, setting := range info.Settings {
		if setting.Key == "CGO_ENABLED" && setting.Value == "0" {
			text += " (built without cgo, so it cannot open a database)"
		}
	}
	return text
}
