package dev.tickwire.core.event;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ListenersTest {
    private final Listeners<Integer> listeners = new Listeners<>();
    private final List<String> calls = new ArrayList<>();

    @Test
    void aListenerMayRemoveItselfAndAnotherAndAddAThird() {
        List<Subscription> doomed = new ArrayList<>();
        doomed.add(listeners.add(event -> {
            calls.add("A" + event);
            doomed.forEach(Subscription::cancel);
            listeners.add(later -> calls.add("D" + later));
        }));
        doomed.add(listeners.add(event -> calls.add("B" + event)));
        listeners.add(event -> calls.add("C" + event));

        listeners.emit(1);
        listeners.emit(2);

        assertThat(calls).containsExactly("A1", "C1", "C2", "D2");
        assertThat(listeners.size()).isEqualTo(2);
    }

    @Test
    void oneThatThrowsDoesNotStopTheOthers() {
        listeners.add(event -> {
            throw new IllegalStateException("expected by the test");
        });
        listeners.add(event -> calls.add("B"));

        listeners.emit(1);

        assertThat(calls).containsExactly("B");
    }
}
