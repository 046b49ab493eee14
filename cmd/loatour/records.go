package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"github.com/loatour/loatour/internal/problem"
	"github.com/loatour/loatour/referee"
	"github.com/loatour/loatour/referee/record"
)

func (a *app) recordCommands() []*cobra.Command {
	return []*cobra.Command{a.checkCommand(), a.convertCommand(), a.perftCommand()}
}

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
	for _, arg := range args {
		files = append(files, recordFiles(arg)...)
	}
	read := func(f recordFile) []recordItem {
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
	for i, seen := 0, false; i < len(files); i++ {
		if files[i].name == "-" && seen {
			files[i].err = problem.New("standard input can be read only once").At("-", 0).WithCode("unreadable")
		}
		seen = seen || files[i].name == "-"
	}
	return slices.Concat(inParallel(files, read)...)
}

type recordFile struct {
	name string
	err  error
}

// recordFiles expands a folder into the files below it, by name. It passes over hidden files and
// those whose ending says that they are something else; any other is read, so no game is missed.
func recordFiles(arg string) []recordFile {
	if info, err := os.Stat(arg); arg == "-" || err != nil || !info.IsDir() {
		return []recordFile{{name: arg}}
	}
	var files []recordFile
	_ = fs.WalkDir(os.DirFS(arg), ".", func(path string, entry fs.DirEntry, err error) error { // errors go into files
		name := filepath.Join(arg, path)
		switch {
		case err != nil:
			files = append(files, recordFile{name, unreadable(name, err)})
		case path != "." && isHidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !entry.IsDir() && !isHidden(entry.Name()) && mayHoldRecords(name):
			files = append(files, recordFile{name: name})
		}
		return nil
	})
	if len(files) == 0 {
		err := problem.New("the folder holds no game records").At(arg, 0).WithCode("no-game").
			WithHint("records usually end in .pgn, .txt or .sgf")
		return []recordFile{{arg, err}}
	}
	return files
}

func isHidden(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~$") || strings.HasSuffix(name, "~") || name == "__MACOSX"
}

func mayHoldRecords(name string) bool {
	others := []string{
		".bak", ".css", ".csv", ".db", ".db-shm", ".db-wal", ".gif", ".html", ".ini", ".jpeg", ".jpg", ".js", ".json",
		".md", ".png", ".svg", ".trf", ".tsv", ".xlsx", ".xml", ".yaml", ".yml",
	}
	if slices.Contains(others, strings.ToLower(filepath.Ext(name))) {
		return false
	}
	info, err := os.Stat(name) // reading a pipe would wait for ever
	return err != nil || info.Mode().IsRegular()
}

// inParallel maps f over items on every core, keeping their order.
func inParallel[In, Out any](items []In, f func(In) Out) []Out {
	results := make([]Out, len(items))
	var next atomic.Int64
	var workers sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0), len(items)) {
		workers.Go(func() {
			for i := next.Add(1) - 1; i < int64(len(items)); i = next.Add(1) - 1 {
				results[i] = f(items[i])
			}
		})
	}
	workers.Wait()
	return results
}

// addRuleFlags lets a command that has no tournament take the rules from its flags.
func addRuleFlags(cmd *cobra.Command, rules *referee.Rules) {
	*rules = referee.DefaultRules()
	flags := cmd.Flags()
	flags.StringVar((*string)(&rules.Variant), "variant", string(rules.Variant), "the `START` of records that name none: standard or scrambled-eggs")
	flags.StringVar((*string)(&rules.Simultaneous), "simultaneous", string(rules.Simultaneous), "the `RULE` when a move connects both sides: mover-wins or draw")
	flags.StringVar((*string)(&rules.Blocked), "blocked", string(rules.Blocked), "the `RULE` when a side has no move: pass, loss or draw")
	flags.IntVar(&rules.Repetition, "repetition", rules.Repetition, "a position must occur `N` times for a draw; 0 for never")
	completeFlag(cmd, "variant", string(referee.Standard), string(referee.ScrambledEggs))
	completeFlag(cmd, "simultaneous", string(referee.SimultaneousMoverWins), string(referee.SimultaneousDraw))
	completeFlag(cmd, "blocked", string(referee.BlockedPass), string(referee.BlockedLoss), string(referee.BlockedDraw))
	cmd.PreRunE = func(*cobra.Command, []string) error { return checkRuleFlags(*rules) }
}

func checkRuleFlags(rules referee.Rules) error {
	if err := rules.Validate(); err != nil {
		return usagef("--%v", err)
	}
	return nil
}

func completeFlag(cmd *cobra.Command, flag string, values ...string) {
	cobra.CheckErr(cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(values, cobra.ShellCompDirectiveNoFileComp)))
}
