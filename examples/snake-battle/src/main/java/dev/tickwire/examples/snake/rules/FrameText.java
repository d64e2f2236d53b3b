package dev.tickwire.examples.snake.rules;

import dev.tickwire.lockstep.sim.Command;
import dev.tickwire.lockstep.sim.Frame;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;

/**
 * A frame's commands as text. In {@code 1:30!_3:10(2,5)#12}, at frame 12 slot 1 heads 30 degrees with boost, slot 3 heads
 * 10 degrees, and slots 2 and 5 revive. Seat changes are no part of it.
 */
public final class FrameText {
    private final String text;
    private int at;

    private FrameText(String text) {
        this.text = text;
    }

    public static String print(Frame<Order> frame) {
        StringJoiner steers = new StringJoiner("_");
        StringJoiner revives = new StringJoiner(",", "(", ")").setEmptyValue("");
        for (Command<Order> command : frame.commands()) {
            if (command.value() instanceof Order.Steer steer) {
                steers.add(command.slot() + ":" + steer.heading() + (steer.boost() ? "!" : ""));
            } else {
                revives.add(String.valueOf(command.slot()));
            }
        }
        return steers.toString() + revives + "#" + frame.number();
    }

    /**
     * Also takes {@code &} for {@code _}, a full-width comma, spaces between the parts, and a byte order mark.
     *
     * @throws IllegalArgumentException naming the column and what should be there
     */
    public static Frame<Order> parse(String text) {
        return new FrameText(text).frame();
    }

    /** A frame to a line, with blank lines skipped. A mistake names its line too. */
    public static List<Frame<Order>> parseScript(String script) {
        List<String> lines = script.replace("\uFEFF", "").lines().toList();
        List<Frame<Order>> frames = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            try {
                if (!lines.get(i).isBlank()) {
                    frames.add(parse(lines.get(i)));
                }
            } catch (IllegalArgumentException e) {
                throw new IllegalArgumentException("Line " + (i + 1) + ": " + e.getMessage(), e);
            }
        }
        return frames;
    }

    private Frame<Order> frame() {
        List<Command<Order>> commands = new ArrayList<>();
        take("\uFEFF");
        if (!sees("(#")) {
            do {
                int slot = slot();
                expect(":");
                int heading = (int) number("a heading", 0, 359);
                commands.add(new Command<>(slot, new Order.Steer(heading, take("!"))));
            } while (take("_&"));
        }
        if (take("(")) {
            do {
                commands.add(new Command<>(slot(), new Order.Revive()));
            } while (take(",，"));
            expect(")");
        }
        expect("#");
        long number = number("a frame number", 1, Integer.MAX_VALUE);
        skipSpaces();
        if (at < text.length()) {
            throw expected("nothing after the frame number");
        }
        commands.sort(Comparator.comparingInt(Command::slot));
        return new Frame<>(number, List.of(), commands);
    }

    private int slot() {
        return (int) number("a slot", 0, Settings.MAX_SNAKES - 1);
    }

    private long number(String what, int least, int most) {
        skipSpaces();
        int end = at;
        long value = 0;
        for (; end < text.length() && Character.isDigit(text.charAt(end)) && value <= most; end++) {
            value = value * 10 + Character.digit(text.charAt(end), 10);
        }
        if (end == at || value < least || value > most) {
            throw expected(what + " from " + least + " to " + most);
        }
        at = end;
        return value;
    }

    private void expect(String character) {
        if (!take(character)) {
            throw expected("'" + character + "'");
        }
    }

    private boolean take(String anyOf) {
        boolean seen = sees(anyOf);
        at += seen ? 1 : 0;
        return seen;
    }

    private boolean sees(String anyOf) {
        skipSpaces();
        return at < text.length() && anyOf.indexOf(text.charAt(at)) >= 0;
    }

    private void skipSpaces() {
        while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
            at++;
        }
    }

    private IllegalArgumentException expected(String what) {
        return new IllegalArgumentException("Expected %s at column %d of \"%s\"".formatted(what, at + 1, text));
    }
}
