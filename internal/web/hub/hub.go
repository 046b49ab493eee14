// Package hub passes messages to those who subscribe to a topic, without ever waiting for them.
package hub

import (
	"maps"
	"slices"
	"sync"
)

// backlog is how many messages wait for a subscriber before it is dropped as too slow.
const backlog = 32

// Hub is ready as its zero value, and safe for concurrent use.
type Hub[Topic comparable, Message any] struct {
	mu     sync.Mutex
	topics map[Topic]map[chan Message]struct{}
	queues map[chan Message][]Topic
}

// Subscribe returns the messages on some topics, in the order of publishing. The channel is closed
// by cancel, or if it is not read fast enough: no message is ever skipped silently.
func (h *Hub[Topic, Message]) Subscribe(topics ...Topic) (messages <-chan Message, cancel func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.topics == nil {
		h.topics, h.queues = map[Topic]map[chan Message]struct{}{}, map[chan Message][]Topic{}
	}
	queue := make(chan Message, backlog)
	h.queues[queue] = topics
	for _, topic := range topics {
		if h.topics[topic] == nil {
			h.topics[topic] = map[chan Message]struct{}{}
		}
		h.topics[topic][queue] = struct{}{}
	}
	return queue, func() {
		h.mu.Lock()
		defer h.mu.Unlock()
		h.drop(queue)
	}
}

// Topics returns those to which anybody subscribes.
func (h *Hub[Topic, Message]) Topics() []Topic {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Keys(h.topics))
}

// Publish queues a message for a topic's subscribers.
func (h *Hub[Topic, Message]) Publish(topic Topic, m Message) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for queue := range h.topics[topic] {
		select {
		case queue <- m:
		default:
			h.drop(queue)
		}
	}
}

// Dismiss ends the subscriptions to the topics that fit.
func (h *Hub[Topic, Message]) Dismiss(fits func(Topic) bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	for topic, queues := range h.topics {
		if fits(topic) {
			for queue := range queues {
				h.drop(queue)
			}
		}
	}
}

func (h *Hub[Topic, Message]) drop(queue chan Message) {
	topics, subscribed := h.queues[queue]
	if !subscribed {
		return
	}
	for _, topic := range topics {
		if delete(h.topics[topic], queue); len(h.topics[topic]) == 0 {
			delete(h.topics, topic)
		}
	}
	delete(h.queues, queue)
	close(queue)
}
