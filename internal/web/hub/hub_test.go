package hub

import (
	"slices"
	"testing"
)

func drain(messages <-chan int) (all []int) {
	for m := range messages {
		all = append(all, m)
	}
	return all
}

func TestSubscriberHearsItsTopicsInOrder(t *testing.T) {
	var h Hub[string, int]
	messages, cancel := h.Subscribe("a", "b")
	for i, topic := range []string{"a", "c", "b", "a"} {
		h.Publish(topic, i)
	}
	cancel()
	cancel()
	if got := drain(messages); !slices.Equal(got, []int{0, 2, 3}) {
		t.Errorf("heard %v", got)
	}
	if len(h.Topics()) > 0 || len(h.topics)+len(h.queues) > 0 {
		t.Error("the subscription left something behind")
	}
}

func TestSlowSubscriberIsDroppedAlone(t *testing.T) {
	var h Hub[string, int]
	slow, _ := h.Subscribe("a")
	quick, _ := h.Subscribe("a")
	for i := range 2 * backlog {
		if h.Publish("a", i); <-quick != i {
			t.Fatalf("the quick subscriber missed message %d", i)
		}
	}
	if got := drain(slow); len(got) != backlog || got[backlog-1] != backlog-1 {
		t.Errorf("the slow subscriber heard %v, want the first %d", got, backlog)
	}
}

func TestDismissEndsTheWholeSubscription(t *testing.T) {
	var h Hub[string, int]
	dismissed, _ := h.Subscribe("a", "b")
	h.Subscribe("c")
	h.Dismiss(func(topic string) bool { return topic == "a" })
	if drain(dismissed); slices.Contains(h.Topics(), "b") || !slices.Contains(h.Topics(), "c") {
		t.Errorf("the topics left are %v, want c", h.topics)
	}
}
