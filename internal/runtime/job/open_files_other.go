//go:build !unix

package job

func openFilesAdvice(error) string { return "" }
