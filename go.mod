module github.com/loatour/loatour

go 1.26.0
