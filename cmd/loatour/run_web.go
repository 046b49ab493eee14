package main

import (
	"net"

	"github.com/loatour/loatour/internal/base/problem"
	"github.com/loatour/loatour/internal/intake"
)

// listenFlag is a HOST:PORT.
type listenFlag string

func (f *listenFlag) String() string { return string(*f) }
func (f *listenFlag) Type() string   { return "string" }

func (f *listenFlag) Set(value string) error {
	address, err := intake.Listen(value)
	*f = listenFlag(address)
	return err
}

// listen takes the web door's port, and notes which it got if any would do. It returns nil if the door is off.
func listen(config *intake.WebConfig) (net.Listener, error) {
	if config.Listen == "" {
		return nil, nil
	}
	listener, err := net.Listen("tcp", config.Listen)
	if err != nil {
		return nil, problem.New("cannot open the web door: %v", err).WithHint("choose another address with --listen; port 0 is any that is free")
	}
	host, _, _ := net.SplitHostPort(config.Listen)
	_, port, _ := net.SplitHostPort(listener.Addr().String())
	config.Listen = net.JoinHostPort(host, port)
	return listener, nil
}
