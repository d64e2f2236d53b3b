package dev.tickwire.ui;

import static dev.tickwire.ui.Controls.button;
import static dev.tickwire.ui.Controls.column;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tickwire.core.event.Listeners;
import dev.tickwire.core.event.Subscription;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PanelManagerTest {
    private long nanos;
    private final PanelManager panels = new PanelManager(() -> nanos, Duration.ofMillis(100));
    private final List<String> log = new ArrayList<>();

    private class Logged extends BasePanel {
        final String name;
        final Control ok;
        Map<String, Runnable> hooks = Map.of();

        Logged(String name, Layer layer) {
            super(layer);
            this.name = name;
            ok = button("OK", () -> note("pressed")).asDefault();
        }

        void note(String step) {
            log.add(name + " " + step);
            hooks.getOrDefault(step, () -> {}).run();
        }

        @Override
        protected void onInit() {
            note("init");
        }

        @Override
        protected Control buildSkin() {
            note("skin");
            return column(ok);
        }

        @Override
        protected void onShow() {
            note("show");
        }

        @Override
        protected void onUpdate(float seconds) {
            note("update");
        }

        @Override
        protected void onClose() {
            note("close");
        }
    }

    private final class Hud extends Logged {
        Hud() {
            super("hud", Layer.HUD);
        }
    }

    private final class Menu extends Logged {
        Menu() {
            super("menu", Layer.PANEL);
        }
    }

    private final class Options extends Logged {
        Options() {
            super("options", Layer.PANEL);
        }
    }

    private final class Tip extends Logged {
        Tip(String name) {
            super(name, Layer.TIP);
        }
    }

    private void advance(int millis) {
        nanos += millis * 1_000_000L;
        panels.update();
    }

    @Test
    void theLifecycleRunsInOrderAndOnce() {
        Menu menu = panels.open(new Menu());
        advance(10);
        panels.close(Menu.class);
        menu.close();
        advance(10);

        assertThat(log).containsExactly("menu init", "menu skin", "menu show", "menu update", "menu close");
    }

    @Test
    void openingAnOpenClassReturnsTheOpenPanel() {
        Menu first = panels.open(new Menu());

        assertThat(panels.open(new Menu())).isSameAs(first);
        assertThat(log).containsOnlyOnce("menu show");
    }

    @Test
    void layersStackWhateverTheOrderOfOpening() {
        panels.open(new Tip("tip"));
        panels.open(new Menu());
        panels.open(new Hud());

        assertThat(panels.sheets()).extracting(Sheet::layer).containsExactly(Layer.HUD, Layer.PANEL, Layer.TIP);
    }

    @Test
    void tipsTakeTurnsInOrderEvenWhenOneOpensAnotherAsItCloses() {
        Tip a = panels.open(new Tip("a"));
        a.hooks = Map.of("close", () -> panels.open(new Tip("d")));
        panels.open(new Tip("b")).close();
        panels.open(new Tip("c"));
        assertThat(log).filteredOn(line -> line.endsWith("show")).containsExactly("a show");

        assertThat(List.of(panels.back(), panels.back(), panels.back(), panels.back()))
                .containsExactly(true, true, true, false);
        assertThat(log).filteredOn(line -> line.endsWith("show")).containsExactly("a show", "c show", "d show");
    }

    @Test
    void aModalPanelTakesTheInputUntilItCloses() {
        Menu menu = panels.open(new Menu());
        Tip tip = panels.open(new Tip("tip"));
        tip.hooks = Map.of("pressed", tip::close);

        assertThat(panels.isModalOpen()).isTrue();
        assertThat(menu.ok.press()).isFalse();
        panels.confirm();
        assertThat(log).contains("tip pressed").doesNotContain("menu pressed");
        assertThat(tip.ok.press()).isFalse();
        assertThat(menu.ok.press()).isTrue();
    }

    @Test
    void escapeGoesBackToTheCoveredPanelAndNoFurther() {
        Menu menu = panels.open(new Menu());
        panels.push(new Options());
        advance(100);
        assertThat(panels.sheets()).extracting(Sheet::opacity).containsExactly(0f, 1f);
        assertThat(menu.ok.press()).isFalse();

        assertThat(panels.back()).isTrue();
        advance(100);
        assertThat(panels.sheets()).extracting(Sheet::opacity).containsExactly(1f);
        assertThat(panels.back()).isFalse();
        assertThat(menu.ok.press()).isTrue();
    }

    @Test
    void aChangeOfSceneKeepsTheTips() {
        panels.open(new Hud());
        panels.open(new Tip("tip"));
        panels.switchTo(new Menu());

        assertThat(panels.isOpen(Hud.class)).isFalse();
        assertThat(panels.isOpen(Tip.class)).isTrue();
    }

    @Test
    void aPanelFadesInAndOut() {
        Menu menu = panels.open(new Menu());
        advance(50);
        assertThat(panels.sheets()).extracting(Sheet::opacity).containsExactly(0.5f);
        menu.close();
        advance(25);
        assertThat(panels.sheets()).extracting(Sheet::opacity).containsExactly(0.25f);
        advance(25);
        assertThat(panels.sheets()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"init", "skin", "show", "update", "pressed"})
    void aPanelMayCloseItselfAndOpenAnotherFromAnyCallback(String step) {
        Menu menu = new Menu();
        menu.hooks = Map.of(step, () -> {
            menu.close();
            panels.open(new Options());
        });
        panels.open(menu);
        advance(10);
        menu.ok.press();
        advance(200);

        assertThat(log).filteredOn(line -> line.startsWith("menu")).endsWith("menu " + step, "menu close");
        assertThat(panels.sheets()).hasSize(1);
        assertThat(panels.isOpen(Options.class)).isTrue();
    }

    @Test
    void aPanelOpenedAndClosedAHundredTimesLeavesNoListener() {
        Listeners<String> messages = new Listeners<>();
        Menu menu = new Menu();
        menu.hooks = Map.of("show", () -> menu.own(messages.add(log::add)));
        for (int i = 0; i < 100; i++) {
            panels.open(menu);
            assertThat(messages.size()).isOne();
            menu.close();
        }
        menu.own(messages.add(log::add));
        messages.emit("message");

        assertThat(log).doesNotContain("message");
        assertThat(messages.size()).isZero();
    }

    @Test
    void aRequestShowsAsBusyAndIsAnsweredOnTheManagersThread() {
        Menu menu = panels.open(new Menu());
        CompletableFuture<String> request = new CompletableFuture<>();
        menu.await(menu.skin(), request, log::add);
        assertThat(menu.isBusy()).isTrue();
        assertThat(menu.ok.press()).isFalse();

        CompletableFuture.runAsync(() -> request.complete("reply")).join();
        assertThat(log).doesNotContain("reply");
        advance(1);
        assertThat(log).contains("reply");
        assertThat(menu.isBusy()).isFalse();
        assertThat(menu.ok.press()).isTrue();
    }

    @Test
    void requestsAndTimersEndWithTheirPanel() {
        Menu menu = panels.open(new Menu());
        CompletableFuture<String> request = new CompletableFuture<>();
        menu.await(request, log::add);
        menu.after(Duration.ofMillis(10), () -> log.add("early"));
        menu.after(Duration.ofMillis(30), () -> log.add("late"));
        advance(20);
        menu.close();
        advance(20);

        assertThat(request).isCancelled();
        assertThat(log).containsOnlyOnce("early").doesNotContain("late");
    }

    @Test
    void theOverlayShowsCurrentValuesWhileVisible() {
        Subscription ping = panels.overlay().add("Ping", () -> nanos / 1_000_000 + " ms");
        assertThat(panels.sheets()).isEmpty();

        panels.overlay().toggle();
        advance(300);
        Control skin = panels.sheets().get(0).skin();
        assertThat(skin.tree().map(Control::text)).containsSequence("Ping", "300 ms");
        ping.cancel();
        assertThat(skin.tree().map(Control::text)).doesNotContain("Ping");
    }

    @Test
    void aListsSelectionFollowsItsRow() {
        Control list = Controls.list().setItems(List.of("a", "b")).setSelected(1);

        assertThat(list.setItems(List.of("b", "c")).selected()).isZero();
        assertThat(list.setItems(List.of("c")).selected()).isEqualTo(-1);
    }

    @Test
    void aSelectionDoesNotJumpToAnEarlierRowThatReadsTheSame() {
        Control list = Controls.list().setItems(List.of("a", "a")).setSelected(1);

        assertThat(list.setItems(List.of("a", "a", "b")).selected()).isOne();
    }

    @ParameterizedTest
    @CsvSource({"-0.1, 0", "0, 0", "1, 1", "1.1, 1", "NaN, 0"})
    void aProgressBarStaysWithinItsEnds(float given, float shown) {
        assertThat(Controls.progress().setProgress(given).progress()).isEqualTo(shown);
    }
}
