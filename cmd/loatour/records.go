package main

import (
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

// recordItem is a game found among the arguments, or a file that could not be read.
type recordItem struct {
	record *record.Record // never nil; with err, it has only its File
	err    error
}

func (item recordItem) judge(rules referee.Rules) (record.Judgement, error) {
	if item.err != nil {
		return record.Judgement{}, item.err
	}
	return item.record.Judge(rules)
}

// readRecords reads files, folders and "-", and returns their games in order.
func (a *app) readRecords(args []string) []recordItem {
	var files []recordFile
	for i, arg := range args {
		if arg == "-" && slices.Index(args, arg) < i {
			files = append(files, recordFile{arg, problem.New("standard input can be read only once").At(arg, 0).WithCode("unreadable")})
		} else {
			files = append(files, recordFiles(arg)...)
		}
	}
	report, finish := a.progress("Reading files")
	defer finish()
	return slices.Concat(inParallel(files, a.readRecordFile, report)...)
}

func (a *app) readRecordFile(f recordFile) []recordItem {
	var data []byte
	if f.err == nil {
		data, f.err = a.readFile(f.name, maxFileSize)
	}
	if f.err != nil {
		return []recordItem{{&record.Record{File: f.name}, f.err}}
	}
	records := record.Read(f.name, data)
	items := make([]recordItem, len(records))
	for i := range records {
		items[i].record = &records[i]
	}
	return items
}

// inParallel maps f over items on every core, keeping their order.
func inParallel[In, Out any](items []In, f func(In) Out, progress func(done, total int)) []Out {
	results := make([]Out, len(items))
	var next atomic.Int64
	var workers sync.WaitGroup
	for worker := range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
				results[i] = f(items[i])
				if worker == 0 { // a meter is for one goroutine
					progress(int(i)+1, len(items))
				}
			}
		})
	}
	workers.Wait()
	return results
}
