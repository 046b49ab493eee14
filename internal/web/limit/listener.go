package limit

import "net"

// Listener closes at once any connection for which there is no room in the shares of its address.
func Listener(inner net.Listener, shares func(net.Addr) []Share) net.Listener {
	return &listener{Listener: inner, shares: shares}
}

type listener struct {
	net.Listener
	shares func(net.Addr) []Share
	open   Count
}

func (l *listener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil {
			return nil, err
		}
		if release, ok := l.open.Hold(l.shares(conn.RemoteAddr())...); ok {
			return &countedConn{conn, release}, nil
		}
		_ = conn.Close()
	}
}

type countedConn struct {
	net.Conn
	release func()
}

func (c *countedConn) Close() error {
	c.release()
	return c.Conn.Close()
}

// CloseWrite lets a server finish a refusal while the client is still sending.
func (c *countedConn) CloseWrite() error {
	if tcp, ok := c.Conn.(*net.TCPConn); ok {
		return tcp.CloseWrite()
	}
	return nil
}
